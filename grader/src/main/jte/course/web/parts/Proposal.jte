@import java.util.Optional
@import java.util.function.Function
@import java.util.stream.Collectors
@import judge.course.SetAssignment
@import judge.course.marks.ClassMarks
@import judge.course.marks.MarkedStudent
@import judge.engine.model.Notation
@param ClassMarks now
@param Optional<ClassMarks> proposed
@if(proposed.isEmpty())
  <span data-settled="yes"></span>
@else
  !{var marks = proposed.get(); var moved = marks.movedSince(now); String api = "/api/assignments/" + now.assignment().id() + "/mark-again";
    Function<MarkedStudent, String> words = student -> (student.score().isEmpty() ? "no mark" : student.score()) + " ("
        + student.mark().answers().stream().map(answer -> answer.finding().verdict().name()).collect(Collectors.joining(", ")) + ")";}
  <section id="proposal" class="card proposal">
    <h2>A new marking, after a change of ${SetAssignment.difference(now.assignment().edition(), marks.assignment().edition())}</h2>
    <p>${Notation.count(moved.size(), "result")} would change${marks.pending() > 0 ? " so far, with " + marks.pending() + " still to judge" : ""}. All that was given by hand stays, and is in these figures.</p>
    <div class="scroll short"><table>
      @for(var move : moved)<tr><th scope="row"><bdi>${move.to().name(now.assignment().setup().anonymous())}</bdi></th><td>${words.apply(move.from())} → <b>${words.apply(move.to())}</b></td></tr>@endfor
    </table></div>
    <form class="row" data-post="${api}/apply" data-reload>
      <label class="grow">Why, for the record <input id="why-again" name="why" maxlength="2000" autocomplete="off"></label>
      <button id="apply" class="primary" disabled="${marks.pending() > 0}">Apply</button>
      <button id="discard" type="button" data-post="${api}/discard">Discard</button>
    </form>
  </section>
@endif
