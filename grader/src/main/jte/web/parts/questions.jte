@param judge.contest.Contest contest
@param java.util.List<judge.store.Messages.Message> messages
@for(var message : messages)
  <div id="message-${message.id()}" class="message">
    <small><bdi>${message.team().isEmpty() ? "Announcement" : message.team()}</bdi>,
      <time datetime="${judge.contest.Times.instant(message.changedAt())}"></time>${message.shared() && !message.team().isEmpty() ? ", answered for everyone" : ""}</small>
    @if(!message.question().isEmpty())<p class="muted">${message.question()}</p>@endif
    @if(message.answer().isEmpty())
      <form class="row" data-post="/api/contests/${contest.id()}/questions/${message.id()}">
        <label class="grow">Answer <input name="text" maxlength="2000" required autocomplete="off"></label>
        <label class="check"><input type="checkbox" name="shared"> To everyone</label>
        <button>Send</button>
      </form>
    @else
      <p>${message.answer()}</p>
    @endif
  </div>
@endfor
