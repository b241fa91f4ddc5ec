@import judge.contest.rules.Contest
@import judge.platform.web.PageFrame
@param PageFrame frame
@param Contest contest
@template.contest.web.ContestLayout(frame = frame, title = "Similar code", contest = contest, kind = "page roomy", content = @`
<h1>Similar code</h1>
<p class="muted">Each team's last accepted answer to a problem, or else its last one, against the other teams'. A figure is the share of the smaller
  file that the other covers, with names, literals, comments and layout taken out. Shaded lines are in both. It is a reason to read the two, and not proof of copying.</p>
<div class="card" data-live="/contests/${contest.id()}/parts/similar"><p class="empty" data-settled>Comparing…</p></div>
`)
