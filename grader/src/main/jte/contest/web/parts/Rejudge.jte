@import java.util.Optional
@import judge.contest.rules.Contest
@import judge.contest.store.Rejudges
@import judge.contest.web.ContestOverview
@import judge.engine.model.Notation
@param ContestOverview overview
@param Optional<Rejudges.Preview> preview
!{String api = "/api" + overview.url() + "/rejudge";}
@if(preview.isEmpty())
  <p class="muted">Judges again on the problem's folder as it is now. Nothing changes until you have seen the result and applied it.</p>
  <form class="row" data-post="${api}">
    <select name="problem" aria-label="Problem">
      <option value="">All problems</option>
      @for(var task : overview.tasks())<option value="${task.label()}">${task.label()}. ${task.title()}</option>@endfor
    </select>
    <button id="rejudge-start">Rejudge</button>
  </form>
@else
  !{var shown = preview.get();}
  <p>${shown.versions()} ${shown.changes().size()} of ${Notation.count(shown.total(), "verdict")} would change${shown.left() > 0 ? ", with " + shown.left() + " still to judge" : ""}.</p>
  <ul>
    @for(var change : shown.changes())
      <li><a href="/submissions/${change.submission()}">${change.problem()} by <bdi>${change.team()}</bdi></a>:
        <span class="verdict ${change.oldVerdict()}">${change.oldVerdict()}</span>${overview.hasScores() ? " (" + change.oldScore() + ")" : ""} →
        <span class="verdict ${change.verdict()}">${change.verdict()}</span>${overview.hasScores() ? " (" + change.score() + ")" : ""}
        @if(change.isFault())@template.contest.web.parts.Overrule(overview = overview, submission = change.submission())@endif</li>
    @endfor
    @for(var move : shown.moves())<li><bdi>${move.team()}</bdi> would go from rank ${move.oldRank()} to ${move.rank()}</li>@endfor
  </ul>
  @if(!shown.changes().isEmpty() && overview.phase() == Contest.Phase.RUNNING)<p class="notice warning">Teams are not told of this. Once it is applied, announce it.</p>@endif
  <button id="rejudge-apply" class="primary" data-post="${api}/apply" disabled="${shown.left() > 0}">Apply</button>
  <button id="rejudge-discard" data-post="${api}/discard">Discard</button>
@endif
