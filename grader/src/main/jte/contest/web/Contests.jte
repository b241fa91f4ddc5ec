@import java.util.List
@import judge.contest.rules.Contest
@import judge.contest.web.ContestAccess
@import judge.engine.model.text.Times
@import judge.platform.web.PageFrame
@param PageFrame frame
@param List<Contest> contests
@param List<Contest> others
@template.platform.web.Layout(frame = frame, title = "Contests", head = @`<script type="module" src="/assets/uploads.js"></script>`, content = @`
<section class="lead">
  <h1>Contests</h1>
  <div class="row">
    <a class="button" href="/join">Join with a code</a>
    @if(frame.visitor().isOwner())
      <label class="button chooser">Import a contest<input id="import" class="unseen" type="file" accept=".zip" data-upload="/api/contests/import"></label>
      <a id="new" class="button primary" href="/contests/new">New contest</a>
    @endif
  </div>
</section>
@if(!frame.visitor().mayPractise())<p class="notice">Practice is closed while your contest or exam is on.</p>@endif
@if(contests.isEmpty())
  <p class="card empty">${frame.visitor().isOwner() ? "Make a contest for a room, or one to sit alone against the clock." : "You are in no contest."}</p>
@else
  <ol class="card list contests">
    @for(Contest contest : contests)
      <li>
        <a href="${ContestAccess.urlOf(frame.visitor(), contest)}">
          <b>${contest.name()}</b>
          <span class="muted">${contest.isSitting() ? "Sat again, " : contest.isSolo() ? "Alone, " : ""}${contest.format().scoring().title()}, ${Times.clock(contest.format().durationMillis())}</span>
          <span>${contest.status(frame.now())}</span>
        </a>
        @if(contest.phase(frame.now()) == Contest.Phase.FINISHED && !contest.isSitting())<button id="again-${contest.id()}" data-post="/api/contests/${contest.id()}/virtual">Sit it</button>@endif
      </li>
    @endfor
  </ol>
@endif
@if(!others.isEmpty())
  <h2>Past contests</h2>
  <p class="muted">Sit one alone, with its teams on the scoreboard as they were at each minute.</p>
  <ol class="card list contests">
    @for(Contest contest : others)
      <li>
        <div><b>${contest.name()}</b> <span class="muted">${contest.isImported() ? "Imported, " : ""}${contest.format().scoring().title()}, ${Times.clock(contest.format().durationMillis())}, held <time datetime="${Times.instant(contest.startsAt())}"></time></span></div>
          @if(contest.isImported() && frame.visitor().isOwner())<button id="remove-${contest.id()}" class="quiet" data-post="/api/contests/import/${contest.id()}/remove" data-confirm="Remove this imported contest? What anyone has sat of it stays.">Remove</button>@endif
        <button id="again-${contest.id()}" data-post="/api/contests/${contest.id()}/virtual">Sit it</button>
      </li>
    @endfor
  </ol>
@endif
`)
