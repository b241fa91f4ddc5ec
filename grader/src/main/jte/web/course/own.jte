@param judge.web.Frame frame
@param judge.usecase.course.Coursework work
@param judge.usecase.course.OwnWork.View view
@param java.util.Optional<judge.usecase.course.Staff> staff
@param String watched
!{String url = "/assignments/" + view.id(); boolean own = watched.isEmpty();}
@template.web.course.page(frame = frame, title = view.title(), work = work, staff = staff.orElse(null), script = "hand-in", code = view.released() != null, content = @`
@if(!own)
  <p class="notice">This is the page as <bdi>${watched}</bdi> sees it now${work.hasOpened(frame.now()) ? "" : ", once it has opened"}.</p>
@elseif(staff.isPresent())
  <p class="notice">This is what a student sees. You can hand in here to try it out; that counts for nobody.</p>
@endif
<section class="lead"><div><h1><bdi>${view.title()}</bdi></h1><p id="status" class="muted">${view.status()}</p></div></section>
@if(view.released() != null)@template.web.course.released(view = view, own = own)@endif
<div class="columns">
  <section class="card flush" data-live="${own ? url + "/parts/tasks" : null}">@template.web.course.tasks(view = view)</section>
  <section class="card rules">@for(String rule : view.rules())<p>${rule}</p>@endfor</section>
</div>
@if(view.open() && own)
  <form id="hand-in" class="card" data-url="/api${url}/hand-ins" data-largest="${judge.usecase.course.HandInWork.MOST_BYTES}">
    <h2>Hand in files</h2>
    <p class="muted">Open a problem to write it in the editor, or choose files here: sources, a zip of your project, a PDF. Up to ${judge.model.Notation.size(judge.usecase.course.HandInWork.MOST_BYTES)}.</p>
    <div class="row">
      <input class="grow" type="file" name="files" multiple required aria-label="Your files">
      @if(view.problems().size() > 1)
        <select name="problem" aria-label="Problem">
          <option value="">Match them to the problems</option>
          @for(var task : view.problems())<option value="${task.slug()}">For ${task.title()}</option>@endfor
        </select>
      @endif
      <button class="primary">Hand in</button>
    </div>
  </form>
@endif
<section id="receipts" class="card flush" hidden="${work.rules().viaLms() && view.handIns().isEmpty()}">
  <h2>Your hand-ins</h2>
  <div data-live="${own ? url + "/parts/receipts" : null}">@template.web.course.receipts(view = view, problem = "", links = own)</div>
</section>
`)
