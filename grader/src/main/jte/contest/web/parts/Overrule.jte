@import judge.contest.web.ContestOverview
@param ContestOverview overview
@param long submission
<button id="overrule-${submission}" data-post="/api${overview.url()}/submissions/${submission}/overrule"
  data-confirm="Count it as a runtime error? Do this only if the program is to blame, and otherwise rejudge.">Overrule</button>
