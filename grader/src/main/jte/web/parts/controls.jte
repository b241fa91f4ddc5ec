@import judge.contest.Contest.Phase
@param judge.web.Desk desk
@param judge.usecase.contest.Doubts doubts
@param judge.store.Workers.Load load
!{var contest = desk.contest(); String api = "/api" + desk.url();}
!{String warning = doubts.any() ? doubts.warning() + "\n\n" : "";}
@if(doubts.any() && desk.phase() != Phase.WAITING)<p id="doubts" class="notice bad">${doubts.warning()}@if(doubts.judgeErrors() > 0) <a href="${desk.url()}/submissions?verdict=JE">See the judge errors</a>@endif</p>@endif
@if(contest.isLive(desk.now()))@template.web.parts.behind(load = load)@endif
@if(desk.phase() == Phase.WAITING && !desk.tasks().isEmpty())
  <p id="chosen">@for(var task : desk.tasks())<a href="${desk.url()}/problems/${task.label()}">${task.label()}. ${task.title()}</a>&ensp; @endfor</p>
@endif
<div class="row">
  @if(desk.phase() == Phase.WAITING)
    <button id="start" class="primary" data-post="${api}/start">Start now</button>
    <form class="row" data-post="${api}/start">
      <label>Or count down for <input id="delay" name="in" size="6" placeholder="2m" required></label><button id="count">Count down</button>
    </form>
    @if(!contest.isSitting())<a id="edit" class="button" href="${desk.url()}/settings">Edit</a>@endif
    <button id="remove" class="quiet" data-post="${api}/remove" data-confirm="Remove this contest, with its teams' places in it?">Remove</button>
  @endif
  @if(desk.phase() == Phase.RUNNING)
    @if(!contest.isFrozen(desk.now()) && !contest.isSolo())
      <button id="freeze" data-post="${api}/freeze" data-confirm="Freeze the scoreboard until the reveal?">Freeze now</button>
    @endif
    <button id="end" data-post="${api}/end" data-confirm="${contest.isFrozen(desk.now()) ? "" : warning}End the contest now?${contest.isFrozen(desk.now()) ? "" : " Its editorials open at once, so it cannot go on."}">End now</button>
  @endif
  @if(desk.phase() == Phase.ENDED)
    <a id="reveal" class="button primary" href="${desk.url()}/reveal">Reveal step by step</a>
    <button id="reveal-all" data-post="${api}/reveal" data-body='{"all": true}' data-confirm="${warning}Show every frozen verdict at once?">Reveal all</button>
  @endif
  @if(desk.phase() == Phase.FINISHED)
    <a id="file" class="button" href="${api}/export/contest.zip">Export for another judge</a>
    <button id="again" data-post="${api}/virtual">Sit it yourself</button>
    <a class="button" href="${desk.url()}/projector" target="_blank">Projector view</a>
  @endif
  @if(contest.isExtensible(desk.now()))
    <form class="row" data-post="${api}/extend">
      <label>Extend by <input id="extra" name="by" size="6" placeholder="15m" required></label><button id="extend">Extend</button>
    </form>
  @endif
  <p class="muted grow right">${contest.status(desk.now())}. ${contest.terms().scoring().title()} scoring, ${judge.contest.Times.clock(contest.terms().durationMillis())} in all${contest.terms().freezeMillis() > 0 ? ", frozen for the last " + judge.contest.Times.clock(contest.terms().freezeMillis()) : ""}.</p>
</div>
