package judge.usecase.course;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import judge.classroom.Controls;
import judge.classroom.Grading;
import judge.classroom.HandMark;
import judge.classroom.Mark;
import judge.classroom.Overrides;
import judge.classroom.Roster;
import judge.classroom.RubricItem;
import judge.classroom.lms.Gradebook;
import judge.classroom.lms.Lms;
import judge.classroom.work.Claim;
import judge.store.Enrolments;
import judge.store.HandIn;
import judge.store.Store;
import org.jspecify.annotations.Nullable;

/** Marks a class with {@link Grading}, as {@code grade} does, under one edition and one gradebook. It remembers each student's. */
final class Reckoning {
    private final Store store;
    private final OpenedGradebook gradebook;
    private final Map<String, List<Double>> written = new HashMap<>();
    private final QueuedFindings findings;
    private final Map<String, Remembered> remembered = new HashMap<>();
    private List<Claim> claims = List.of();
    private String layout = "";
    private @Nullable Roster roster;

    /** {@code inputs} is all that the marks depend on, apart from the findings. */
    private record Remembered(List<Object> inputs, Lookup lookup, List<Mark> marks, List<Mark> entered) {}

    Reckoning(Store store, OpenedGradebook gradebook, Map<String, List<Double>> written, QueuedFindings findings) {
        this.store = store;
        this.gradebook = gradebook;
        this.findings = findings;
        written.forEach((cell, marks) -> this.written.put(cell, new ArrayList<>(marks)));
    }

    Marks marks(
            Coursework coursework,
            StandingWork work,
            List<Enrolments.Enrolment> students,
            Map<String, HandMark> byHand) {
        Sheets sheets = new Sheets(coursework, students, gradebook.rows(), byHand);
        List<List<HandIn>> standing = work.without(coursework.setup().setAside());
        Map<Claim, List<HandIn>> claimed = new LinkedHashMap<>();
        standing.forEach(handIns -> claimed.put(
                Deliveries.claim(
                        coursework, handIns, sheets.nameOf(handIns.get(0).studentKey())),
                handIns));
        Lms lms = Deliveries.system(standing);
        join(lms, List.copyOf(claimed.keySet()));
        Overrides overrides = overrides(coursework.rubric(), byHand);
        List<Marks.Unsettled> unsettled = new ArrayList<>();
        List<Mark> all = new ArrayList<>();
        claimed.forEach((claim, handIns) -> {
            Remembered known = recall(coursework, claim, handIns, overrides);
            for (int i = 0; i < known.marks().size(); i++) {
                sheets.add(
                        known.marks().get(i),
                        known.entered().get(i),
                        handIns,
                        known.lookup().isWaiting());
            }
            all.addAll(known.marks());
            unsettled.addAll(known.lookup().unsettled());
        });
        Grading grading =
                new Grading(coursework.homework(), new Lookup(coursework, findings), overrides, Controls.PAGES);
        Consumer<Mark> absent = mark -> sheets.add(mark, entered(coursework, mark), List.of(), false);
        if (roster != null) {
            int present = all.size();
            grading.addAbsent(roster, all);
            all.subList(present, all.size()).forEach(absent);
        }
        sheets.unmarked().forEach(student -> absent.accept(grading.absent(student.studentId(), student.name())));
        return new Marks(
                coursework, lms, gradebook, overrides, sheets.inOrder(), unsettled, Map.copyOf(byHand), work.zips());
    }

    /** A member's ruling adds to the group's, so an item that both have is left out of the member's. */
    private Overrides overrides(List<RubricItem> rubric, Map<String, HandMark> byHand) {
        Map<String, HandMark> hands = new HashMap<>(byHand);
        for (Claim claim : claims) {
            List<Gradebook.Student> rows = roster == null ? List.of() : roster.rowsOf(claim);
            for (Gradebook.Student row : rows) {
                if (rows.size() > 1 && !row.id().equals(claim.id())) {
                    byHand.getOrDefault(Overrides.key(claim.id()), HandMark.NONE)
                            .items()
                            .forEach(item -> hands.computeIfPresent(
                                    Overrides.key(row.id()), (key, own) -> own.withItem(item, false)));
                }
            }
        }
        Map<String, Overrides.Ruling> rulings = new HashMap<>();
        hands.forEach((key, hand) -> rulings.put(key, hand.ruling(rubric)));
        rulings.values().removeIf(Reckoning::saysNothing);
        return new Overrides(rulings);
    }

    private static boolean saysNothing(Overrides.Ruling ruling) {
        return ruling.score().isEmpty()
                && ruling.adjust() == 0
                && ruling.comment().isEmpty()
                && ruling.daysLate().isEmpty()
                && ruling.file().isEmpty()
                && ruling.byProblem().values().stream().allMatch(Reckoning::saysNothing);
    }

    private void join(Lms lms, List<Claim> now) {
        if (roster == null || !claims.equals(now) || !layout.equals(lms.name())) {
            layout = lms.name();
            claims = now;
            roster = gradebook.rows().map(rows -> new Roster(rows, lms, now)).orElse(null);
        }
    }

    private Remembered recall(Coursework coursework, Claim claim, List<HandIn> handIns, Overrides overrides) {
        List<Object> inputs = new ArrayList<>(List.of(claim, handIns, overrides.of(claim.id())));
        if (roster != null) {
            inputs.add(roster.fault(claim));
            roster.rowsOf(claim).forEach(row -> Collections.addAll(inputs, row.row(), overrides.of(row.id())));
        }
        String key = claim.id();
        Remembered known = remembered.get(key);
        if (known == null || !known.inputs().equals(inputs) || known.lookup().isOutdated()) {
            Lookup lookup = new Lookup(coursework, findings);
            List<Mark> marks = new Grading(coursework.homework(), lookup, overrides, Controls.PAGES)
                    .mark(new Deliveries(store, coursework, lookup).of(claim, handIns), roster);
            lookup.requireUnspoiled();
            known = new Remembered(
                    inputs,
                    lookup,
                    marks,
                    marks.stream().map(mark -> entered(coursework, mark)).toList());
            remembered.put(key, known);
        }
        return known;
    }

    private Mark entered(Coursework coursework, Mark mark) {
        return gradebook.enter(coursework.homework(), mark, written);
    }
}
