@import judge.course.Term
@import judge.engine.model.Notation
@import judge.platform.web.PageFrame
@param PageFrame frame
@param Term term
@template.course.web.CourseLayout(frame = frame, title = "The term's marks", kind = "page roomy", content = @`
<section class="lead"><h1>The term's marks</h1><a class="button primary" href="/api/course/term.csv">Download term.csv</a></section>
@if(term.pending() > 0)<p class="notice">Some work is still being judged.</p>@endif
@if(term.rows().isEmpty())
  <p class="card empty">Nobody yet.</p>
@else
  <div class="card flush"><div class="scroll"><table id="term" class="marks">
    <thead><tr><th>Student</th><th>Id</th>
      @for(var assignment : term.assignments())<th class="remarks"><a href="/assignments/${assignment.id()}/marks"><bdi>${assignment.title()}</bdi></a> of ${Notation.score(assignment.settings().maxScore())}</th>@endfor<th>Total</th></tr></thead>
    <tbody>
@for(var row : term.rows())<tr><th scope="row"><bdi>${row.student().name()}</bdi></th><td class="muted">${row.student().id()}</td>@for(var cell : row.cells())<td>${cell.words()}</td>@endfor<td><b>${row.total()}</b> of ${row.outOf()}@if(!row.isFinal()) <span class="level">not final</span>@endif</td></tr>
@endfor
    </tbody>
  </table></div></div>
@endif
`)
