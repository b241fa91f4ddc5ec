@import judge.contest.rules.Contest
@import judge.platform.web.PageFrame
@param PageFrame frame
@param Contest contest
@template.contest.web.ContestLayout(frame = frame, title = "Reveal", contest = contest, kind = "projector", head = @`
<link rel="stylesheet" href="/assets/projector.css">
<script type="module" src="/assets/reveal.js"></script>
`, content = @`
<h1 class="unseen">Reveal</h1>
<p id="doubts" class="notice bad" role="alert" hidden></p>
<div id="stage" class="card flush stage" data-url="/contests/${contest.id()}"></div>
<div class="row remote">
  <p id="caption" role="status"></p>
  <button id="back" title="←" disabled>Back</button>
  <button id="step" class="primary" title="Space or →" disabled>Reveal next</button>
</div>
`)
