@import java.util.List
@import java.util.Map
@import java.util.Optional
@import judge.course.StudentView
@import judge.course.marks.Staff
@import judge.platform.web.PageFrame
@param PageFrame frame
@param List<StudentView.View> views
@param Optional<Staff> staff
@param Map<Long, String> progress
!{boolean teaches = staff.filter(Staff::isTeacher).isPresent();}
@template.course.web.CourseLayout(frame = frame, title = "Assignments", content = @`
<section class="lead">
  <div>
    <h1>Assignments</h1>
    @if(staff.isPresent() && !teaches)<p class="muted">You mark ${staff.get().scope()}.</p>@endif
  </div>
  @if(teaches)
    <div class="row">
      <a class="button" href="/course/assistants">Assistants</a>
      <a class="button" href="/course/term">The term's marks</a>
      <a class="button primary" href="/course/new">Set an assignment</a>
    </div>
  @endif
</section>
@if(!frame.visitor().signedIn())
  <p class="card">Students and assistants <a href="/login">sign in</a> with their slips. The teacher opens the link that <code>judge serve</code> printed; <code>judge host</code> prints another.</p>
@elseif(views.isEmpty())
  <p class="card empty">${teaches ? "Set homework here. Students can hand it in, or you can drop in the zip from your LMS." : "Nothing is set for you yet."}</p>
@else
  <ol class="card list assignments">
    @for(var view : views)
      <li><a href="/assignments/${view.id()}${staff.isPresent() ? "/marks" : ""}">
        <b><bdi>${view.title()}</bdi></b>
        @if(view.released() != null && !view.released().score().isEmpty())
          <span class="verdict AC">${view.released().score()} of ${view.maxScore().toPlainString()}</span>
        @elseif(staff.isPresent())
          <span class="muted">${progress.get(view.id())}</span>
        @elseif(view.open())
          <span class="muted">${view.problems().stream().filter(StudentView.Task::handedIn).count()} of ${view.problems().size()} handed in</span>
        @endif
        <span>${view.status()}</span>
      </a></li>
    @endfor
  </ol>
@endif
`)
