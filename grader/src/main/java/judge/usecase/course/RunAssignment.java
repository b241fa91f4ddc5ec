package judge.usecase.course;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import judge.model.Declined;
import judge.model.Refusal;
import judge.store.Account;
import judge.store.Assignment;
import judge.store.Assignments;

/** What the teacher decides for a whole assignment once it is set. */
public record RunAssignment(Course course, Coursework work) {
    private void change(String what, UnaryOperator<Assignment.Setup> change) {
        course.book(work.id())
                .edit(
                        Account.HOST,
                        now -> new Markbook.Edit(change.apply(now.work().setup()), Map.of(), what, ""));
    }

    /** Hand marks stay as they are, on top of the new judged ones. */
    public void applyProposed(String why) {
        Markbook book = course.book(work.id());
        book.edit(Account.HOST, now -> {
            Marks proposed = book.proposed().orElseThrow(() -> new Refusal("No new marking is waiting."));
            if (proposed.pending() > 0) {
                throw new Declined(
                        Declined.Reason.CONFLICT, "The new marking is still running. Apply it once it has finished.");
            }
            Assignment.Edition edition = proposed.work().edition();
            return new Markbook.Edit(
                    now.work().setup().withEditions(edition, null),
                    Map.of(),
                    "Marked again after a change of "
                            + SetAssignment.difference(now.work().edition(), edition),
                    MarkByHand.optional(why));
        });
    }

    public void discardProposed() {
        change("Discarded the new marking", setup -> setup.withEditions(setup.edition(), null));
    }

    public void hideNames(boolean hidden) {
        change(hidden ? "Hid the names" : "Showed the names", setup -> setup.withNamesHidden(hidden));
    }

    public void close() {
        change("Closed it", setup -> setup.withTimes(course.now(), setup.releasedAt()));
    }

    /** Marks cannot stay released while work comes in. */
    public void reopen() {
        change("Opened it again", setup -> setup.withTimes(null, null));
    }

    /** Also closes it. */
    public void release() {
        change(
                "Released the marks",
                setup -> setup.withTimes(Objects.requireNonNullElse(setup.closedAt(), course.now()), course.now()));
    }

    /** For one that was set by mistake. */
    public void remove() {
        course.book(work.id()).edit(Account.HOST, now -> {
            if (now.sheets().stream()
                    .anyMatch(sheet ->
                            !sheet.handIns().isEmpty() || !sheet.score().isEmpty())) {
                throw new Refusal("This assignment has work or marks, so it stays. Close it to take no more.");
            }
            return new Markbook.Edit(now.work().setup().asRemoved(), Map.of(), "Removed it", "");
        });
    }

    public void withdraw() {
        change("Withdrew the marks", setup -> setup.withTimes(setup.closedAt(), null));
    }

    /** The newest first. */
    public List<Assignments.Logged> log() {
        return new Assignments(course.store()).log(work.id(), "");
    }
}
