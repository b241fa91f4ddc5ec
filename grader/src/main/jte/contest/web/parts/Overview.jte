@import java.util.Optional
@import judge.contest.FinalRank
@import judge.contest.rules.Contest.Phase
@import judge.contest.web.ContestOverview
@import judge.engine.model.text.Times
@param ContestOverview overview
@param Optional<FinalRank> place
!{var contest = overview.contest();}
@if(overview.tasks().isEmpty())
  <section class="card waiting">
    @if(contest.startsAt() != null)
      <p class="huge" role="timer" data-until="${contest.startsAt()}"></p>
    @elseif(contest.isSolo())
      <p><button id="start" class="primary" data-post="/api${overview.url()}/start">Start the clock</button></p>
    @else
      <h2>Waiting for the host</h2>
    @endif
    <p class="muted">You have ${Times.clock(contest.format().durationMillis())}. The problems appear here at the start.</p>
    @if(contest.isSolo())
      <p>
        @if(!contest.isSitting())<a class="button quiet" href="${overview.url()}/settings">Edit</a>@endif
        <button id="remove" class="quiet" data-post="/api${overview.url()}/remove" data-confirm="Remove this contest?">Remove</button>
      </p>
    @elseif(overview.visitor().mayPractise())
      <p><a href="/">Practise meanwhile</a>. You are told when it starts.</p>
    @endif
  </section>
@else
  @if(overview.phase() == Phase.FINISHED)
    <section class="card">
      @if(place.isPresent())<p id="place" class="huge">${place.get().words()}</p>@endif
      <p>The contest is finished. Open a problem to go on solving it, with its hints, editorial and counterexamples, unless an assignment or another contest has it now.</p>
      <p class="row">
        @if(contest.isSolo() || !overview.visitor().isHost())<a id="review" class="button primary" href="${overview.url()}/review">Review your contest</a>@endif
        <button id="again" data-post="/api${overview.url()}/virtual">Sit it again</button>
        @if(overview.visitor().isOwner())<a class="button" href="/api${overview.url()}/export/contest.zip">Export for another judge</a>@endif
      </p>
    </section>
  @endif
  <ol class="card list">
    @for(var task : overview.tasks())
      <li><a id="problem-${task.label()}" href="${overview.url()}/problems/${task.label()}">
        @template.practice.web.SolvedMark(status = overview.progress(task))
        <b>${task.label()}. ${task.title()}</b>
        @if(!contest.format().scoring().countsSolves())<span class="muted">${task.points().toString()} points</span>@endif
      </a></li>
    @endfor
  </ol>
  <section class="card flush">
    <h2>Your submissions</h2>
    @template.contest.web.parts.SubmissionTable(overview = overview, everyone = false)
  </section>
  @if(contest.isSolo() && overview.phase() == Phase.RUNNING)
    <button id="end" data-post="/api${overview.url()}/end" data-confirm="End the contest now? It cannot go on afterwards.">Finish early</button>
  @endif
@endif
