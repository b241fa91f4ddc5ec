@import judge.practice.history.Progress.Status
@param Status status
<span class="mark ${status.code()}" role="img" aria-label="${status.code()}" title="${status.code()}">${status == Status.SOLVED ? "✓" : status == Status.TRIED ? "•" : ""}</span>
