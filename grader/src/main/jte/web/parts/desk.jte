@import judge.contest.Contest.Phase
@import judge.contest.Scoring
@param judge.web.Desk desk
@param java.util.Optional<judge.usecase.contest.Placing> place
!{var contest = desk.contest();}
@if(desk.tasks().isEmpty())
  <section class="card waiting">
    @if(contest.startsAt() != null)
      <p class="huge" role="timer" data-until="${contest.startsAt()}"></p>
    @elseif(contest.isSolo())
      <p><button id="start" class="primary" data-post="/api${desk.url()}/start">Start the clock</button></p>
    @else
      <h2>Waiting for the host</h2>
    @endif
    <p class="muted">You have ${judge.contest.Times.clock(contest.terms().durationMillis())}. The problems appear here at the start.</p>
    @if(contest.isSolo())
      <p>
        @if(!contest.isSitting())<a class="button quiet" href="${desk.url()}/settings">Edit</a>@endif
        <button id="remove" class="quiet" data-post="/api${desk.url()}/remove" data-confirm="Remove this contest?">Remove</button>
      </p>
    @elseif(desk.visitor().mayPractise())
      <p><a href="/">Practise meanwhile</a>. You are told when it starts.</p>
    @endif
  </section>
@else
  @if(desk.phase() == Phase.FINISHED)
    <section class="card">
      @if(place.isPresent())<p id="place" class="huge">${place.get().words()}</p>@endif
      <p>The contest is finished. Open a problem to go on solving it, with its hints, editorial and counterexamples, unless an assignment or another contest has it now.</p>
      <p class="row">
        @if(contest.isSolo() || !desk.visitor().isHost())<a id="review" class="button primary" href="${desk.url()}/review">Review your contest</a>@endif
        <button id="again" data-post="/api${desk.url()}/virtual">Sit it again</button>
        @if(desk.visitor().isOwner())<a class="button" href="/api${desk.url()}/export/contest.zip">Export for another judge</a>@endif
      </p>
    </section>
  @endif
  <ol class="card list">
    @for(var task : desk.tasks())
      <li><a id="problem-${task.label()}" href="${desk.url()}/problems/${task.label()}">
        @template.web.parts.mark(status = desk.headway(task))
        <b>${task.label()}. ${task.title()}</b>
        @if(contest.terms().scoring() != Scoring.ICPC)<span class="muted">${task.points().toString()} points</span>@endif
      </a></li>
    @endfor
  </ol>
  <section class="card flush">
    <h2>Your submissions</h2>
    @template.web.parts.sent(desk = desk, everyone = false)
  </section>
  @if(contest.isSolo() && desk.phase() == Phase.RUNNING)
    <button id="end" data-post="/api${desk.url()}/end" data-confirm="End the contest now? It cannot go on afterwards.">Finish early</button>
  @endif
@endif
