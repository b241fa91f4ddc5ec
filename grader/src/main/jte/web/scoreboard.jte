@param judge.web.Frame frame
@param judge.contest.Contest contest
@template.web.layout(frame = frame, title = "Scoreboard", contest = contest, kind = "page roomy", content = @`
  <h1 class="unseen">Scoreboard</h1>
  <div class="card flush" data-live="/contests/${contest.id()}/parts/${frame.visitor().isHost() ? "linked" : "board"}" data-own="${frame.visitor().account().id()}"></div>
  @template.web.parts.legend(scoring = contest.terms().scoring())
`)
