@import java.util.Optional
@import judge.contest.rules.Contest
@import judge.contest.rules.Standings
@import judge.engine.model.text.Times
@param Contest contest
@param Standings standings
@param long now
@param boolean doubtful
@template.contest.web.Standalone(title = contest.name(), content = @`
  <h1>${contest.name()}</h1>
  <p class="muted">${contest.status(now)}${doubtful ? ", standings provisional" : ""}. ${contest.format().scoring().title()} scoring, ${Times.clock(contest.format().durationMillis())}.
    @for(var column : standings.columns()) ${column.label()}: ${column.name()}. @endfor</p>
  <div class="card flush">@template.contest.web.parts.Board(standings = standings, next = Optional.empty())</div>
  @template.contest.web.parts.Legend(scoring = contest.format().scoring())
`)
