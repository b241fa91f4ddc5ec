@import judge.usecase.course.Marks
@import judge.usecase.course.Sheet
@param Marks now
@param java.util.Optional<Marks> proposed
@if(proposed.isEmpty())
  <span data-settled="yes"></span>
@else
  !{var marks = proposed.get(); var moved = marks.movedSince(now); String api = "/api/assignments/" + now.work().id() + "/mark-again";
    java.util.function.Function<Sheet, String> words = sheet -> (sheet.score().isEmpty() ? "no mark" : sheet.score()) + " ("
        + sheet.mark().answers().stream().map(answer -> answer.finding().verdict().name()).collect(java.util.stream.Collectors.joining(", ")) + ")";}
  <section id="proposal" class="card proposal">
    <h2>A new marking, after a change of ${judge.usecase.course.SetAssignment.difference(now.work().edition(), marks.work().edition())}</h2>
    <p>${judge.model.Notation.count(moved.size(), "result")} would change${marks.pending() > 0 ? " so far, with " + marks.pending() + " still to judge" : ""}. All that was given by hand stays, and is in these figures.</p>
    <div class="scroll short"><table>
      @for(var move : moved)<tr><th scope="row"><bdi>${move.to().name(now.work().setup().anonymous())}</bdi></th><td>${words.apply(move.from())} → <b>${words.apply(move.to())}</b></td></tr>@endfor
    </table></div>
    <form class="row" data-post="${api}/apply" data-reload>
      <label class="grow">Why, for the record <input id="why-again" name="why" maxlength="2000" autocomplete="off"></label>
      <button id="apply" class="primary" disabled="${marks.pending() > 0}">Apply</button>
      <button id="discard" type="button" data-post="${api}/discard">Discard</button>
    </form>
  </section>
@endif
