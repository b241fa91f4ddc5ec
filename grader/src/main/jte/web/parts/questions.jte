@import judge.store.Messages.Message
@param judge.contest.Contest contest
@param java.util.List<Message> messages
!{var waiting = messages.stream().filter(one -> !one.isAnswered()).sorted(java.util.Comparator.comparingLong(Message::id)).toList();}
@for(Message message : java.util.stream.Stream.concat(waiting.stream(), messages.stream().filter(Message::isAnswered)).toList())
  <div id="message-${message.id()}" class="message${message.isAnswered() ? "" : " unread"}">
    <small><bdi>${message.isAnnouncement() ? "Announcement" : message.team()}</bdi>, <time datetime="${judge.contest.Times.instant(message.changedAt())}"></time>${message.shared() && !message.isAnnouncement() ? ", answered for everyone" : ""}</small>
    @if(!message.isAnnouncement())<p class="${message.isAnswered() ? "muted" : null}">${message.question()}</p>@endif
    @if(!message.isAnswered())
      @template.web.parts.answer(contest = contest, message = message)
    @else
      <p>${message.answer()}</p>
      @if(!message.isAnnouncement())
        <details id="amend-${message.stamp()}"><summary>Correct${message.shared() ? "" : " or share"}</summary>@template.web.parts.answer(contest = contest, message = message)</details>
      @endif
    @endif
  </div>
@endfor
