@import judge.usecase.course.Try
@param judge.usecase.course.Review review
@param judge.web.NameMask mask
@param String api
@for(var arrival : review.arrivals())
  !{var handIn = arrival.handIn(); var origin = handIn.origin();}
  <p><small>${review.work().time(handIn.receivedAt())}@if(origin != null), from ${origin.download()}${origin.time().isEmpty() ? "" : ", handed in " + origin.time().replace('T', ' ')}@endif
    @for(var one : arrival.tries()) · ${one.answer().problem()}${one.standing() == Try.Standing.OVER ? ", over the limit" : ""}@endfor</small><br>
    <span class="files">@for(var file : arrival.files().subList(0, Math.min(200, arrival.files().size())))<a href="${file.digest() == null ? null : api + "/files/" + handIn.id() + "/" + file.place()}" title="${file.digest() == null ? file.fault() : judge.model.Notation.size(file.size())}">${mask.text(file.path())}</a> @endfor
      @if(arrival.files().size() > 200)and ${arrival.files().size() - 200} more@endif</span></p>
@endfor
<datalist id="paths">
  @for(String path : review.arrivals().stream().flatMap(arrival -> arrival.files().stream()).map(file -> file.path()).filter(path -> judge.model.LanguageId.ofFileName(path).isPresent()).distinct().limit(50).toList())@if(mask.text(path).equals(path))<option value="${path}"></option>@endif@endfor
</datalist>
