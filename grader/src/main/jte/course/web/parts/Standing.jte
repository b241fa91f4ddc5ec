@import judge.course.StudentView
@param StudentView.View view
@param String problem
<span data-settled="yes">${view.status()}@for(var task : view.problems())@if(task.slug().equals(problem) && !task.standing().isEmpty()) · ${task.standing()}@endif@endfor</span>
