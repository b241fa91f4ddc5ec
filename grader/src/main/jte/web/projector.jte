@param judge.web.Frame frame
@param judge.contest.Contest contest
@template.web.layout(frame = frame, title = contest.name(), kind = "projector", head = @`
<link rel="stylesheet" href="/assets/projector.css">
<script type="module" src="/assets/projector.js"></script>
`, content = @`
<div class="wall" data-live="/contests/${contest.id()}/parts/wall"></div>
<div class="card flush stage" data-live="/contests/${contest.id()}/parts/board"></div>
`)
