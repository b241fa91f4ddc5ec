@import judge.contest.rules.Contest
@import judge.platform.web.PageFrame
@param PageFrame frame
@param Contest contest
@template.contest.web.ContestLayout(frame = frame, title = "Scoreboard", contest = contest, kind = "page roomy", content = @`
  <h1 class="unseen">Scoreboard</h1>
  <div class="card flush" data-live="/contests/${contest.id()}/parts/${frame.visitor().isHost() ? "linked" : "board"}" data-own="${frame.visitor().account().id()}"></div>
  @template.contest.web.parts.Legend(scoring = contest.format().scoring())
`)
