@param judge.web.Desk desk
@param long submission
<button id="overrule-${submission}" data-post="/api${desk.url()}/submissions/${submission}/overrule"
  data-confirm="Count it as a runtime error? Do this only if the program is to blame, and otherwise rejudge.">Overrule</button>
