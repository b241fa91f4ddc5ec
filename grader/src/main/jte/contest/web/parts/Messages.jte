@import java.util.List
@import judge.contest.store.Messages
@import judge.engine.model.text.Times
@param List<Messages.Message> messages
@for(var message : messages)
  <div class="message" data-stamp="${message.isAnswered() ? message.stamp() : null}">
    <small>${message.isAnnouncement() ? "Announcement" : message.shared() ? "Answered for everyone" : message.isAnswered() ? "Answered for you" : "Asked"},
      <time datetime="${Times.instant(message.changedAt())}"></time></small>
    @if(!message.isAnnouncement())<p class="muted">${message.question()}</p>@endif
    <p>${message.isAnswered() ? message.answer() : "No answer yet."}</p>
  </div>
@endfor
