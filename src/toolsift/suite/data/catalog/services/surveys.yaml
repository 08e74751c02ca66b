ListSurveys:
  description: Returns the surveys in the workspace.
  effect: read
  inputs:
    Status?: Draft|Open|Closed
    TitleContains?: string
  outputs: {Surveys: [{SurveyId: string, Title: string, Status: string, ResponseCount: integer}]}

DescribeSurvey:
  description: Returns a survey's questions and settings.
  effect: read
  inputs:
    SurveyId: string
  outputs: {Title: string, Anonymous: boolean, Questions: [{QuestionId: string, Prompt: string, Kind: string}]}

CreateSurvey:
  description: Creates a draft survey, empty or copied from an earlier one.
  effect: write
  inputs:
    Title: string
    Anonymous?: boolean = true
    CopyOfSurveyId?: string
  outputs: {SurveyId: string}

AppendQuestion:
  description: Adds a question to the end of a draft survey.
  effect: write
  inputs:
    SurveyId: string
    Prompt: string
    Kind: Choice|Rating|Nps|FreeText
    Choices?: string[]
  outputs: {QuestionId: string, Position: integer}

PutSkipRule:
  description: Makes respondents who give a certain answer jump to a later question.
  effect: write
  inputs:
    QuestionId: string
    WhenAnswer: string
    JumpToQuestionId: string
  outputs: {RuleId: string}

OpenSurvey:
  description: Starts accepting responses and returns the link to fill the survey in.
  effect: write
  inputs:
    SurveyId: string
    ClosesAt?: datetime
    ResponseQuota?: integer 1..
  outputs: {Link: string, Status: string}

CloseSurvey:
  description: Stops accepting responses until the survey is opened again.
  effect: write
  inputs:
    SurveyId: string
    ClosingText?: string
  outputs: {Status: string, ResponseCount: integer}

DeleteSurvey:
  description: Deletes a survey and every response to it, permanently.
  effect: destructive
  inputs:
    SurveyId: string
  outputs: {ResponsesDeleted: integer}

ListResponses:
  description: Returns individual responses to a survey with their answers.
  effect: read
  inputs:
    SurveyId: string
    SubmittedAfter?: datetime
    MaxResults?: integer 1..500 = 50
  outputs: {Responses: [{ResponseId: string, SubmittedAt: datetime, Answers: [{QuestionId: string, Value: string}]}]}

ExcludeResponse:
  description: Leaves a response out of the survey's results without deleting it.
  effect: write
  inputs:
    ResponseId: string
    Reason: Test|Duplicate|Speeder|Nonsense
  outputs: {ResponseId: string, Excluded: boolean}

RedactAnswer:
  description: Irreversibly blanks a free-text answer that reveals personal data.
  effect: destructive
  inputs:
    ResponseId: string
    QuestionId: string
  outputs: {RedactedAt: datetime}

TallyQuestion:
  description: Counts the answers to one question, optionally crossed with another.
  effect: read
  inputs:
    QuestionId: string
    CrossWithQuestionId?: string
  outputs: {Answered: integer, Tally: [{Answer: string, CrossAnswer: string, Count: integer, Percent: number}]}

GetNpsTrend:
  description: Returns a recurring survey's net promoter score over time.
  effect: read
  inputs:
    SurveyId: string
    Interval?: Week|Month|Quarter = Month
  outputs: {Points: [{PeriodStart: date, Score: integer, Promoters: integer, Detractors: integer}]}

GetDropOff:
  description: Shows at which questions respondents give up.
  effect: read
  inputs:
    SurveyId: string
  outputs: {CompletionPercent: number, MedianSeconds: integer, Exits: [{QuestionId: string, Count: integer}]}
