@import judge.course.StudentView
@import judge.course.assignment.ProblemAttempt
@import judge.engine.model.Notation
@import judge.engine.model.Verdict
@param StudentView.View view
@param String problem
@param boolean links
!{var receipts = view.handIns().stream().filter(one -> problem.isEmpty() || one.answers().stream().anyMatch(answer -> answer.problem().equals(problem))).toList();}
<div data-settled="${view.isSettled() ? "yes" : null}">
  @if(receipts.isEmpty())<p class="empty">Nothing handed in here yet.</p>@endif
  @for(var receipt : receipts)
    <article id="receipt-${receipt.number()}" class="receipt">
      <p><b>${receipt.received()}</b>
        <span class="level ${receipt.daysLate() > 0 ? "" : "easy"}">${receipt.daysLate() > 0 ? Notation.count(receipt.daysLate(), "day") + " late" : "On time"}</span></p>
      @for(var answer : receipt.answers())
        @if(answer.result() == null)
          <p>${answer.problem()}: <span class="verdict">Stored, and being judged…</span></p>
        @else
          <details id="answer-${answer.id()}" open="${receipt == receipts.get(0) && answer.result().tone() != Verdict.AC}">
            <summary>${answer.problem()}: <span class="verdict ${String.valueOf(answer.result().tone())}">${answer.result().title()}</span>
              @if(answer.result().score() != null) ${answer.result().score().toPlainString()}%@endif
              @if(answer.attempt() == ProblemAttempt.Standing.FREE && view.limitsAttempts())<small>cost no attempt</small>@endif</summary>
            @template.course.web.parts.Result(result = answer.result())
            @if(links)<p><a href="/assignments/${view.id()}/problems/${answer.problem()}#submission-${answer.id()}">Open this code</a></p>@endif
          </details>
        @endif
      @endfor
      @if(receipt.answers().isEmpty())<p class="notice">These files are stored, but hold no new code for any problem.</p>@endif
      @for(String note : receipt.notes())<p class="muted">Not judged: ${note}.</p>@endfor
      <p class="files">@for(var file : receipt.files())<a href="${links ? "/api/assignments/" + view.id() + "/hand-ins/" + receipt.number() + "/" + file.place() : null}">${file.path()}</a> @endfor</p>
      <small class="mono">Receipt ${receipt.number()} · SHA-256 ${receipt.digest()}</small>
    </article>
  @endfor
</div>
