@import judge.engine.model.LanguageId
@param SubmissionPage shown
@param String intoContest = ""
@param boolean mayUpsolve = false
!{boolean own = !shown.editor().isEmpty();}
<div class="lead">
<h1>${shown.heading()}</h1>
@if(own)<a class="button" href="${shown.editor()}">Open beside the editor</a>@endif
</div>
<dl class="facts card about">
<dt>Problem</dt><dd>${shown.problem()}</dd>
<dt>By</dt><dd><bdi>${shown.author()}</bdi></dd>
<dt>When</dt><dd><time datetime="${shown.time().toString()}"></time>${intoContest}</dd>
@if(shown.language() != null)<dt>Language</dt><dd>${shown.language().title()}</dd>@endif
</dl>
<section id="result" class="card" aria-label="Result" data-url="${shown.result()}" data-may-practise="${own && mayUpsolve}"></section>
<section class="card flush" aria-label="Code">
<div class="listing" data-mode="${(shown.language() == null ? LanguageId.JAVA : shown.language()).descriptor().editorMode()}">
  !{var lines = shown.source().lines().toList();}
  @for(int i = 0; i < lines.size(); i++)<div class="line"><span class="number">${i + 1}</span><span class="text">${lines.get(i)}</span></div>@endfor
</div>
</section>
