@param judge.web.Frame frame
@param judge.web.SubmissionPage shown
!{var contest = shown.contest(); boolean own = !shown.editor().isEmpty();}
@template.web.layout(frame = frame, title = shown.heading(), contest = contest, head = @`
<link rel="stylesheet" href="/assets/workspace.css">
<link rel="stylesheet" href="/assets/editor.css">
<link rel="stylesheet" href="/assets/review.css">
<link rel="stylesheet" href="/assets/pieces.css">
<script defer src="/assets/ace.js"></script>
<script type="module" src="/assets/submission.js"></script>
`, content = @`
<div class="lead">
  <h1>${shown.heading()}</h1>
  @if(own)<a class="button" href="${shown.editor()}">Open beside the editor</a>@endif
</div>
<dl class="facts card particulars">
  <dt>Problem</dt><dd>${shown.problem()}</dd>
  <dt>By</dt><dd><bdi>${shown.author()}</bdi></dd>
  <dt>When</dt><dd><time datetime="${shown.time().toString()}"></time>@if(contest != null && contest.elapsed(shown.time().toEpochMilli()) >= 0), ${judge.contest.Times.clock(contest.elapsed(shown.time().toEpochMilli()))} into the contest@endif</dd>
  @if(shown.language() != null)<dt>Language</dt><dd>${shown.language().title()}</dd>@endif
</dl>
<section id="result" class="card" aria-label="Result" data-url="${shown.result()}" data-may-practise="${own && contest != null && frame.visitor().mayPractise()}"></section>
<section class="card flush" aria-label="Code">
  <div class="listing" data-mode="${(shown.language() == null ? judge.model.LanguageId.JAVA : shown.language()).descriptor().editorMode()}">
    !{var lines = shown.source().lines().toList();}
    @for(int i = 0; i < lines.size(); i++)<div class="line"><span class="number">${i + 1}</span><span class="text">${lines.get(i)}</span></div>@endfor
  </div>
</section>
`)
