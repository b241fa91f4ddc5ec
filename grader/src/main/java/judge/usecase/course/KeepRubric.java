package judge.usecase.course;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import judge.classroom.Controls;
import judge.classroom.HandMark;
import judge.classroom.RubricItem;
import judge.classroom.TypedPoints;
import judge.model.Declined;
import judge.model.Refusal;
import judge.model.Words;
import org.jspecify.annotations.Nullable;

/** Decisions that reach many students at once: the rubric, and one decision for all who made the same mistake. */
public record KeepRubric(Course course, Coursework work, Staff staff) {
    private static final int MOST_ITEMS = 200;

    /** {@code spared} have a decision of their own, which was left as it is. */
    public record Spread(int given, int spared) {}

    static RubricItem item(Coursework work, int id) {
        return work.rubric().stream()
                .filter(item -> item.id() == id)
                .findFirst()
                .orElseThrow(() -> new Declined(
                        Declined.Reason.UNKNOWN, "The rubric has no such item any more. Reload the page."));
    }

    private RubricItem typed(int id, String problem, String title, String points) {
        String slug = problem.isEmpty() ? "" : work.problem(problem).slug();
        double most =
                slug.isEmpty() ? work.homework().maxScore() : work.homework().worth(slug);
        return new RubricItem(
                id,
                slug,
                Words.line(title, "The item's title", 200),
                TypedPoints.read(points.strip(), "points", -most, most, Controls.PAGES)
                        .orElse(0),
                false);
    }

    /** {@code problem} is empty for the total. */
    public RubricItem add(String problem, String title, String points) {
        AtomicReference<RubricItem> added = new AtomicReference<>();
        course.book(work.id()).edit(staff.account(), now -> {
            List<RubricItem> items = new ArrayList<>(now.work().setup().rubric());
            if (now.work().rubric().size() >= MOST_ITEMS) {
                throw new Refusal("A rubric may have " + MOST_ITEMS + " items. Delete one first.");
            }
            RubricItem item = typed(items.size() + 1, problem, title, points);
            items.add(item);
            added.set(item);
            return new Markbook.Edit(
                    now.work().setup().withRubric(items), Map.of(), "Added to the rubric: " + item.words(), "");
        });
        return requireNonNull(added.get());
    }

    /** {@code seen} is the item in words, as the marker last saw it; null to replace whatever is there. */
    public void change(int id, String title, String points, @Nullable String seen) {
        replace(id, old -> {
            if (seen != null && !seen.equals(old.words())) {
                throw new Declined(
                        Declined.Reason.CONFLICT,
                        "Someone has changed this item meanwhile, to " + old.words()
                                + ". To replace that, save again.");
            }
            return typed(id, old.problem(), title, points);
        });
    }

    public void delete(int id) {
        replace(id, old -> new RubricItem(id, old.problem(), old.title(), old.points(), true));
    }

    private void replace(int id, UnaryOperator<RubricItem> change) {
        course.book(work.id()).edit(staff.account(), now -> {
            RubricItem old = item(now.work(), id);
            RubricItem item = change.apply(old);
            if (now.sheets().stream().anyMatch(sheet -> sheet.hand().items().contains(id) && !staff.marks(sheet))) {
                throw new Declined(
                        Declined.Reason.NOT_ALLOWED,
                        "Students whom you do not mark have this item too. Ask the teacher to change it.");
            }
            return new Markbook.Edit(
                    now.work()
                            .setup()
                            .withRubric(now.work().setup().rubric().stream()
                                    .map(one -> one.id() == id ? item : one)
                                    .toList()),
                    Map.of(),
                    item.retired()
                            ? "Deleted from the rubric: " + old.words()
                            : "Changed the rubric's " + old.words() + " to " + item.words(),
                    "");
        });
    }

    /** Gives all who fail a problem as this student does a rubric's item, or with none this student's points and comment for it. */
    public Spread spread(String student, String problem, @Nullable Integer item) {
        AtomicReference<Spread> done = new AtomicReference<>(new Spread(0, 0));
        course.book(work.id()).edit(staff.account(), now -> {
            Sheet model = now.sheet(staff, student);
            String failure = model.failure(problem)
                    .orElseThrow(() -> new Refusal("This student has no mistake in that problem."));
            HandMark.Entry decision = model.hand().on(problem);
            if (item == null && !decision.changesPoints() && decision.comment().isEmpty()) {
                throw new Refusal("Save points or a comment for this problem first, or choose an item of the rubric.");
            }
            List<Sheet> alike = new ArrayList<>(now.failingLike(staff, model, problem));
            Map<String, HandMark> changed = new HashMap<>();
            for (Sheet sheet : alike) {
                HandMark.Entry own = sheet.hand().on(problem);
                if (item != null) {
                    changed.put(sheet.key(), unseen(now, sheet, sheet.hand().withItem(item, true)));
                } else if (!own.changesPoints() && own.comment().isEmpty()) {
                    changed.put(
                            sheet.key(),
                            unseen(
                                    now,
                                    sheet,
                                    sheet.hand()
                                            .with(
                                                    problem,
                                                    new HandMark.Entry(
                                                            decision.score(),
                                                            decision.adjust(),
                                                            decision.comment(),
                                                            null,
                                                            own.file(),
                                                            own.version() + 1,
                                                            staff.account().id(),
                                                            staff.account().name()))));
                }
            }
            done.set(new Spread(changed.size(), alike.size() - changed.size()));
            if (item != null && !model.hand().items().contains(item)) {
                changed.put(
                        model.key(), MarkByHand.seen(now, model, model.hand().withItem(item, true)));
            }
            return new Markbook.Edit(
                    now.work().setup(),
                    changed,
                    item == null
                            ? problem + ": " + decision.words()
                            : "Applied " + item(now.work(), item).words(),
                    "To all with this mistake. " + failure.replace('\0', '?'));
        });
        return requireNonNull(done.get());
    }

    /** Nobody has opened this student's page, so a warning about earlier points must stay. */
    private static HandMark unseen(Marks now, Sheet sheet, HandMark hand) {
        return sheet.hand().changesPoints(now.work().rubric()) ? hand : MarkByHand.seen(now, sheet, hand);
    }
}
