@import java.util.List
@import judge.course.assignment.Assignment
@import judge.course.marks.Staff
@import judge.course.store.Enrolments
@import judge.engine.model.Notation
@import judge.platform.network.Address
@import judge.platform.web.PageFrame
@param PageFrame frame
@param Assignment assignment
@param List<Enrolments.Enrolment> students
@param List<Address> addresses
@param boolean reachable
!{String url = "/assignments/" + assignment.id();}
@template.course.web.CourseLayout(frame = frame, title = "Students", assignment = assignment, staff = Staff.TEACHER, script = "uploads", content = @`
<section class="lead">
  <div><h1>${Notation.count(students.size(), "student")}</h1><p class="muted">They sign in at ${String.join(" or ", addresses.stream().map(Address::url).toList())}, and keep their login for every assignment.</p></div>
  @if(!students.isEmpty())<a class="button primary" href="${url}/logins">Print the logins</a>@endif
</section>
@if(!assignment.lots().isEmpty())<div data-live="${url}/parts/games"></div>@endif
@if(!reachable)<p class="notice">Only this machine can reach the judge. For students to hand in or see their marks, start it again with <code>judge serve --lan</code>.</p>@endif
<form class="card stack" data-post="/api${url}/students" data-asks data-reload>
  <label>Add students, one on each line: an id, a name and perhaps a section; or a name alone
    <textarea name="list" rows="3" class="mono" required placeholder="4101, Ada Ash, Monday"></textarea></label>
  <div class="row">
    <button>Add</button>
    <label class="button chooser">Or choose a gradebook or a list <input id="roster" class="unseen" type="file" data-upload="/api${url}/roster"></label>
  </div>
</form>
@if(!students.isEmpty())
  <div class="card flush"><div class="scroll"><table id="students">
    <thead><tr><th>Name</th><th>Id</th><th>Section</th><th>Login</th><th><span class="unseen">Actions</span></th></tr></thead>
    <tbody>
      @for(var student : students)
        <tr><th scope="row"><bdi>${student.name()}</bdi></th><td>${student.studentId()}</td><td>${student.section()}</td><td class="mono">${student.login()}</td>
          <td class="right"><a class="button quiet" href="${url}/as/${student.number()}">Their page</a>
            <button class="quiet" data-post="/api${url}/students/${student.number()}/password" data-confirm="Sign this student out, and give them a new password?">New password</button>
            <button class="quiet" data-post="/api${url}/students/${student.number()}/remove" data-confirm="Take this student off the assignment? Their work stays." data-reload>Remove</button></td></tr>
      @endfor
    </tbody>
  </table></div></div>
@endif
`)
