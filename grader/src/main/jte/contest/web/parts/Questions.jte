@import java.util.Comparator
@import java.util.List
@import java.util.stream.Stream
@import judge.contest.rules.Contest
@import judge.contest.store.Messages.Message
@import judge.engine.model.text.Times
@param Contest contest
@param List<Message> messages
!{var waiting = messages.stream().filter(one -> !one.isAnswered()).sorted(Comparator.comparingLong(Message::id)).toList();}
@for(Message message : Stream.concat(waiting.stream(), messages.stream().filter(Message::isAnswered)).toList())
  <div id="message-${message.id()}" class="message${message.isAnswered() ? "" : " unread"}">
    <small><bdi>${message.isAnnouncement() ? "Announcement" : message.team()}</bdi>, <time datetime="${Times.instant(message.changedAt())}"></time>${message.shared() && !message.isAnnouncement() ? ", answered for everyone" : ""}</small>
    @if(!message.isAnnouncement())<p class="${message.isAnswered() ? "muted" : null}">${message.question()}</p>@endif
    @if(!message.isAnswered())
      @template.contest.web.parts.Answer(contest = contest, message = message)
    @else
      <p>${message.answer()}</p>
      @if(!message.isAnnouncement())
        <details id="amend-${message.stamp()}"><summary>Correct${message.shared() ? "" : " or share"}</summary>@template.contest.web.parts.Answer(contest = contest, message = message)</details>
      @endif
    @endif
  </div>
@endfor
