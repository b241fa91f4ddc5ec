@import judge.classroom.Mark
@param judge.web.Frame frame
@param judge.usecase.course.Review review
!{var work = review.work(); var sheet = review.sheet(); var mask = judge.web.NameMask.of(work, sheet); boolean anonymous = work.setup().anonymous();
  String url = "/assignments/" + work.id() + "/review/"; String api = "/api/assignments/" + work.id() + "/marks/" + sheet.alias();
  var urgent = review.needingAttention(); var questions = sheet.hand().questions();}
@template.web.course.page(frame = frame, title = sheet.name(anonymous), work = work, staff = review.staff(), script = "review", code = true, kind = "review", content = @`
<header id="student" data-region data-api="${api}" data-mends="/api/assignments/${work.id()}/mends" data-pending="${sheet.pending() ? "yes" : null}">
  <h1><bdi>${sheet.name(anonymous)}</bdi></h1>
  <span class="muted grow">${anonymous || sheet.mark().id().equals(sheet.mark().name()) ? "" : sheet.mark().id() + " · "}${sheet.section().isEmpty() ? "" : sheet.section() + " · "}${review.place() + 1} of ${review.queue().size()}</span>
  <a id="previous" class="button" data-key="k" href="${review.neighbour(-1).map(other -> url + other.alias()).orElse(null)}">Previous <kbd>K</kbd></a>
  <a id="next" class="button" data-key="j" href="${review.neighbour(1).map(other -> url + other.alias()).orElse(null)}">Next <kbd>J</kbd></a>
  <a id="urgent" class="button" data-key="a" href="${urgent.isEmpty() ? null : url + urgent.get(0).alias()}">Needs attention: ${urgent.size()} <kbd>A</kbd></a>
  <label class="button check"><input id="reviewed" type="checkbox" data-key="r" data-save="${api}/reviewed" checked="${sheet.isChecked()}"> Reviewed <kbd>R</kbd></label>
</header>
<div class="work">
  <div id="remarks" data-region>
    @for(String reason : sheet.attention(work))<p class="notice${sheet.needsAttention(work) ? " warning" : ""}">${mask.text(reason)}</p>@endfor
    @for(String note : sheet.mark().notes())<p class="muted">${mask.text(note)}</p>@endfor
    @if(!review.documents().isEmpty())
      <p class="files">Beside the code: @for(var file : review.documents())<a href="${api}/files/${file.handInId()}/${file.place()}">${mask.text(file.path())}</a> @endfor</p>
    @endif
    @for(var comment : review.strayComments())
      <p class="notice">On code that no longer counts. ${mask.text(comment.words())} <button class="quiet" data-save="${api}/comments/${comment.id()}/remove">Remove</button></p>
    @endfor
  </div>
  <div id="questions" data-region>
    @for(int i = 0; i < questions.size(); i++)
      !{var question = questions.get(i);}
      <section class="card"><small>A request for a regrade, ${work.time(question.askedAt())}</small><p class="said">${mask.text(question.text())}</p>
        @if(question.isOpen())
          <form class="row" data-save="${api}/regrades/${i}"><textarea class="grow" name="text" rows="1" required maxlength="2000" aria-label="Your answer" placeholder="Change the mark if you agree, and answer here"></textarea><button class="primary">Answer</button></form>
        @else
          <p class="notice">${mask.text(question.answer())} <small><bdi>${question.answeredBy()}</bdi></small></p>
        @endif
      </section>
    @endfor
  </div>
  @for(var problem : work.homework().problems())@template.web.course.answer(review = review, problem = problem, mask = mask, api = api)@endfor
  <p class="muted">Click a line's number to comment on it. <kbd>1</kbd> to <kbd>9</kbd> tick the rubric, <kbd>P</kbd> goes to the points, <kbd>C</kbd> to the comment and <kbd>M</kbd> mends. <kbd>Enter</kbd> saves and leaves a box.</p>
</div>
<aside>
  <section class="card">
    <div id="sum" data-region>
      <p id="score" class="huge">${sheet.pending() ? "Marking…" : sheet.score().isEmpty() ? "No mark" : sheet.score() + " of " + Mark.plain(work.homework().maxScore())}</p>
      @if(!sheet.pending() && !sheet.score().isEmpty())@template.web.course.sum(steps = sheet.entered().sum().steps(), mask = mask)@endif
      @if(work.setup().releasedAt() != null)<small>The marks are released, so the student sees a change at once.</small>@endif
    </div>
  </section>
  @template.web.course.rubric(review = review, api = api)
  <section class="card"><h2>The whole</h2>@template.web.course.entry(review = review, problem = "", api = api)</section>
  <div id="members" data-region>
    @if(sheet.mark().rows().size() > 1)
      <details class="card"><summary>One member of the group</summary><small>This gives the member a page of their own, on top of the group's mark.</small>
        @for(int i = 0; i < sheet.mark().rows().size(); i++)
          !{var row = sheet.mark().rows().get(i);}
          @if(!row.id().equals(sheet.mark().id()))
            <form class="row item-form" data-save="/api/assignments/${work.id()}/marks/${java.net.URLEncoder.encode(row.id(), java.nio.charset.StandardCharsets.UTF_8).replace("+", "%20")}">
              <bdi class="grow">${anonymous ? "Member " + (i + 1) : row.name()}</bdi><input name="adjust" size="4" required placeholder="-5" aria-label="Points to add or take"><button>Save</button></form>
          @endif
        @endfor
      </details>
    @endif
  </div>
  <details id="files" class="card" open="${review.arrivals().size() < 4}"><summary>Files</summary><div id="arrivals" data-region>@template.web.course.arrivals(review = review, mask = mask, api = api)</div></details>
  <details id="history" class="card"><summary>History</summary><div id="log" data-region>@template.web.course.log(work = work, log = review.log(), mask = mask)</div></details>
</aside>
<datalist id="used" data-region>@for(String text : review.usedComments())@if(mask.text(text).equals(text))<option value="${text}"></option>@endif@endfor</datalist>
<dialog id="mending" class="card">
  <div class="row"><h2 class="grow">Mend a copy of <span id="mended-title"></span> <small>The student's work and mark stay as they are.</small></h2>
    <button id="run-mend" class="primary" title="Ctrl-Enter">Run</button><button id="close-mend">Close</button></div>
  <div id="editor"></div>
  <div id="mended" aria-live="polite"></div>
</dialog>
`)
