@import judge.course.StudentView
@param StudentView.View view
<ol class="list tasks" data-settled="${view.isSettled() ? "yes" : null}">
  @for(var task : view.problems())
    <li><a href="/assignments/${view.id()}/problems/${task.slug()}">
      <b>${task.title()} <small>${task.points().toPlainString()} points</small></b>
      <span class="right">${task.standing()}</span>
    </a></li>
  @endfor
</ol>
