seance_find: {description: Search surveys (seances)., effect: read, inputs: {q: string}, outputs: {seances: [{seanceId: string, title: string}]}}
seance_new: {description: Create a draft survey., effect: write, inputs: {title: string}, outputs: {seanceId: string}}
seance_twin: {description: Copy a survey without its answers., effect: write, inputs: {seanceId: string}}
seance_summon: {description: Send a survey to a group of people., effect: write, inputs: {seanceId: string, audience: string}}
seance_haunt: {description: Remind those who have not answered., effect: write, inputs: {seanceId: string}}
seance_snuff: {description: Stop accepting answers., effect: write, inputs: {seanceId: string}}
seance_banish: {description: Delete a survey and its answers., effect: destructive, inputs: {seanceId: string}}
seance_reading: {description: Summarise the results., effect: read, inputs: {seanceId: string}}
seance_scroll: {description: Export all answers as a spreadsheet., effect: read, inputs: {seanceId: string}}
knock_list: {description: List a survey's questions (knocks)., effect: read, inputs: {seanceId: string}, outputs: {knocks: [{knockId: string, text: string}]}}
knock_add: {description: Add a question., effect: write, inputs: {seanceId: string, text: string}}
knock_reword: {description: Change a question's wording., effect: write, inputs: {knockId: string, text: string}}
knock_drop: {description: Remove a question., effect: destructive, inputs: {knockId: string}}
whisper_list: {description: List individual responses (whispers)., effect: read, inputs: {seanceId: string}, outputs: {whispers: [{whisperId: string, from: string, text: string}]}}
whisper_answer: {description: Write back to one respondent., effect: write, inputs: {whisperId: string, message: string}}
whisper_exorcise: {description: Delete one response., effect: destructive, inputs: {whisperId: string}}
