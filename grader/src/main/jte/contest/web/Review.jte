@import judge.contest.TeamReview
@import judge.engine.model.text.Times
@import judge.platform.web.PageFrame
@param PageFrame frame
@param ContestOverview overview
@param TeamReview review
!{var contest = overview.contest(); boolean own = review.team().id() == frame.visitor().account().id();}
@template.contest.web.ContestLayout(frame = frame, title = "Review", contest = contest, content = @`
<div class="lead">
  <div><h1>${own ? "Your contest" : review.team().name()}</h1>@if(review.place().isPresent())<p id="place" class="huge">${review.place().get().words()}</p>@endif</div>
  @if(own)<button data-post="/api${overview.url()}/virtual">Sit it again</button>@endif
</div>
@for(var part : review.parts())
  !{var cell = part.cell().orElse(null); boolean solved = cell != null && cell.solved();}
  <section id="part-${part.task().label()}" class="card">
    <h2>${part.task().label()}. ${part.task().title()}
      <small class="verdict ${solved ? "AC" : part.submissions().isEmpty() ? "" : "WA"}">${solved ? "solved at " + Times.clock(cell.millis()) : part.submissions().isEmpty() ? "not tried" : cell == null ? "" : !cell.points().isNone() ? cell.points() + " of " + part.task().points() + " points" : "not solved"}</small></h2>
    @if(review.standings().rows().size() > 1)
      <p class="muted">Solved by ${part.solvers()} of ${review.standings().rows().size()}@if(part.first().isPresent()), first by <bdi>${part.first().get().team()}</bdi> at ${Times.clock(part.first().get().millis())}@endif.</p>
    @endif
    @if(!part.submissions().isEmpty())
      <ol class="tries">
        @for(var sent : part.submissions())
          <li><a href="/submissions/${sent.id()}">${Times.clock(contest.elapsed(sent.receivedAt()))}, ${sent.language().title()}</a>
            @template.contest.web.parts.VerdictOf(overview = overview, sent = sent)${overview.hasScores() ? ", " + sent.score() + " points" : ""}</li>
        @endfor
      </ol>
    @endif
    @if(own)<a href="${overview.url()}/problems/${part.task().label()}${solved ? "#help" : ""}">${solved ? "Hints and the editorial" : "Go on solving it"}</a>@endif
  </section>
@endfor
`)
