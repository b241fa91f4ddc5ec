@import judge.contest.rules.Scoring
@param Scoring scoring
<p class="legend muted">
  <span class="cell first">★ first to solve</span>
  <span class="cell solved">${scoring.scoresGroups() ? "full points" : scoring.countsSolves() ? "solved, in this minute" : "solved, at this time"}</span>
  @if(scoring.scoresGroups())<span class="cell partial">some points</span>@endif
  <span class="cell failed">not solved</span> <span class="cell pending">? frozen or being judged, as tries known + unknown</span>
</p>
