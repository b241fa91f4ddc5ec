@import judge.course.Review
@import judge.course.assignment.ProblemAttempt
@import judge.course.web.NameMask
@import judge.engine.model.LanguageId
@import judge.engine.model.Notation
@param Review review
@param NameMask mask
@param String api
@for(var received : review.handIns())
  !{var handIn = received.handIn(); var origin = handIn.origin();}
  <p><small>${review.assignment().time(handIn.receivedAt())}@if(origin != null), from ${origin.download()}${origin.time().isEmpty() ? "" : ", handed in " + origin.time().replace('T', ' ')}@endif
    @for(var one : received.attempts()) · ${one.answer().problem()}${one.standing() == ProblemAttempt.Standing.OVER ? ", over the limit" : ""}@endfor</small><br>
    <span class="files">@for(var file : received.files().subList(0, Math.min(200, received.files().size())))<a href="${file.digest() == null ? null : api + "/files/" + handIn.id() + "/" + file.place()}" title="${file.digest() == null ? file.fault() : Notation.size(file.size())}">${mask.text(file.path())}</a> @endfor
      @if(received.files().size() > 200)and ${received.files().size() - 200} more@endif</span></p>
@endfor
<datalist id="paths">
  @for(String path : review.handIns().stream().flatMap(received -> received.files().stream()).map(file -> file.path()).filter(path -> LanguageId.ofFileName(path).isPresent()).distinct().limit(50).toList())@if(mask.text(path).equals(path))<option value="${path}"></option>@endif@endfor
</datalist>
