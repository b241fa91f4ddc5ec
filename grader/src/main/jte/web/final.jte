@param judge.contest.Contest contest
@param judge.contest.Standings standings
@param long now
@param boolean doubtful
@template.web.standalone(title = contest.name(), content = @`
  <h1>${contest.name()}</h1>
  <p class="muted">${contest.status(now)}${doubtful ? ", standings provisional" : ""}. ${contest.terms().scoring().title()} scoring, ${judge.contest.Times.clock(contest.terms().durationMillis())}.
    @for(var column : standings.columns()) ${column.label()}: ${column.name()}. @endfor</p>
  <div class="card flush">@template.web.parts.board(standings = standings, next = java.util.Optional.empty())</div>
  @template.web.parts.legend(scoring = contest.terms().scoring())
`)
