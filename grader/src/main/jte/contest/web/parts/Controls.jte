@import judge.contest.UnsettledVerdicts
@import judge.contest.rules.Contest.Phase
@import judge.contest.web.ContestOverview
@import judge.engine.model.text.Times
@import judge.platform.store.Workers
@param ContestOverview overview
@param UnsettledVerdicts unsettled
@param Workers.Load load
!{var contest = overview.contest(); String api = "/api" + overview.url();}
!{String warning = unsettled.any() ? unsettled.warning() + "\n\n" : "";}
@if(unsettled.any() && overview.phase() != Phase.WAITING)<p id="doubts" class="notice bad">${unsettled.warning()}@if(unsettled.judgeErrors() > 0) <a href="${overview.url()}/submissions?verdict=JE">See the judge errors</a>@endif</p>@endif
@if(contest.isLive(overview.now()))@template.platform.web.QueueWarning(load = load)@endif
@if(overview.phase() == Phase.WAITING && !overview.tasks().isEmpty())
  <p id="chosen">@for(var task : overview.tasks())<a href="${overview.url()}/problems/${task.label()}">${task.label()}. ${task.title()}</a>&ensp; @endfor</p>
@endif
<div class="row">
  @if(overview.phase() == Phase.WAITING)
    <button id="start" class="primary" data-post="${api}/start">Start now</button>
    <form class="row" data-post="${api}/start">
      <label>Or count down for <input id="delay" name="in" size="6" placeholder="2m" required></label><button id="count">Count down</button>
    </form>
    @if(!contest.isSitting())<a id="edit" class="button" href="${overview.url()}/settings">Edit</a>@endif
    <button id="remove" class="quiet" data-post="${api}/remove" data-confirm="Remove this contest, with its teams' places in it?">Remove</button>
  @endif
  @if(overview.phase() == Phase.RUNNING)
    @if(!contest.isFrozen(overview.now()) && !contest.isSolo())
      <button id="freeze" data-post="${api}/freeze" data-confirm="Freeze the scoreboard until the reveal?">Freeze now</button>
    @endif
    <button id="end" data-post="${api}/end" data-confirm="${contest.isFrozen(overview.now()) ? "" : warning}End the contest now?${contest.isFrozen(overview.now()) ? "" : " Its editorials open at once, so it cannot go on."}">End now</button>
  @endif
  @if(overview.phase() == Phase.ENDED)
    <a id="reveal" class="button primary" href="${overview.url()}/reveal">Reveal step by step</a>
    <button id="reveal-all" data-post="${api}/reveal" data-body='{"all": true}' data-confirm="${warning}Show every frozen verdict at once?">Reveal all</button>
  @endif
  @if(overview.phase() == Phase.FINISHED)
    <a id="file" class="button" href="${api}/export/contest.zip">Export for another judge</a>
    <button id="again" data-post="${api}/virtual">Sit it yourself</button>
    <a class="button" href="${overview.url()}/projector" target="_blank">Projector view</a>
  @endif
  @if(contest.isExtensible(overview.now()))
    <form class="row" data-post="${api}/extend">
      <label>Extend by <input id="extra" name="by" size="6" placeholder="15m" required></label><button id="extend">Extend</button>
    </form>
  @endif
  <p class="muted grow right">${contest.status(overview.now())}. ${contest.format().scoring().title()} scoring, ${Times.clock(contest.format().durationMillis())} in all${contest.format().freezeMillis() > 0 ? ", frozen for the last " + Times.clock(contest.format().freezeMillis()) : ""}.</p>
</div>
