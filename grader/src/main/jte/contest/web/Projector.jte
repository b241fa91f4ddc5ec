@import judge.contest.rules.Contest
@import judge.platform.web.PageFrame
@param PageFrame frame
@param Contest contest
@template.platform.web.Layout(frame = frame, title = contest.name(), kind = "projector", head = @`
<link rel="stylesheet" href="/assets/projector.css">
<script type="module" src="/assets/projector.js"></script>
`, content = @`
<div class="wall" data-live="/contests/${contest.id()}/parts/wall"></div>
<div class="card flush stage" data-live="/contests/${contest.id()}/parts/board"></div>
`)
