search_instructors:
  description: Driving instructors by name, area or gearbox.
  effect: read
  inputs: {q: string}
  outputs: {instructors: [{instructor_id: string, name: string}]}
free_hours:
  description: When an instructor can teach.
  effect: read
  inputs: {instructor_id: string}
  outputs: {hours: [{hour_id: string, start: datetime}]}
book_lesson:
  description: Take a free hour behind the wheel.
  effect: write
  inputs: {hour_id: string}
my_lessons:
  description: Past and planned driving lessons.
  effect: read
  outputs: {lessons: [{lesson_id: string, instructor_id: string, start: datetime}]}
cancel_lesson:
  description: Drop one lesson.
  effect: destructive
  inputs: {lesson_id: string}
set_pickup:
  description: Change where the car collects you for a lesson.
  effect: write
  inputs: {lesson_id: string, place: string}
lesson_feedback:
  description: The instructor's notes on how you drove.
  effect: read
  inputs: {lesson_id: string}
rate_instructor:
  description: Leave a public review.
  effect: write
  inputs: {instructor_id: string, stars: integer, "text?": string}
credit_balance:
  description: Prepaid hours left.
  effect: read
buy_hours:
  description: Buy a block of prepaid hours.
  effect: write
  inputs: {count: integer}
start_mock_theory:
  description: Begin a practice quiz on the rules of the road.
  effect: write
  inputs: {"topic?": string}
theory_scores:
  description: Earlier quiz results and weak topics.
  effect: read
exam_dates:
  description: Open dates for the official road test.
  effect: read
  inputs: {"centre?": string}
  outputs: {dates: [{date_id: string, start: datetime}]}
enter_exam:
  description: Register for the official road test. The fee is charged at once and is not refundable.
  effect: write
  inputs: {date_id: string}
