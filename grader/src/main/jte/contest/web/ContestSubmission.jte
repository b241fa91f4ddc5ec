@import judge.contest.rules.Contest
@import judge.engine.model.text.Times
@import judge.platform.web.PageFrame
@import judge.practice.web.SubmissionPage
@param PageFrame frame
@param SubmissionPage shown
@param Contest contest
!{long elapsed = contest.elapsed(shown.time().toEpochMilli());}
@template.contest.web.ContestLayout(frame = frame, title = shown.heading(), contest = contest, head = @`@template.practice.web.SubmissionHead()`, content = @`
  @template.practice.web.SubmissionBody(shown = shown, intoContest = elapsed < 0 ? "" : ", " + Times.clock(elapsed) + " into the contest", mayUpsolve = frame.visitor().mayPractise())
`)
