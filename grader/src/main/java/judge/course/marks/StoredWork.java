package judge.course.marks;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.course.assignment.Assignment;
import judge.course.assignment.ProblemAttempt;
import judge.course.store.HandIn;
import judge.course.store.HandIns;
import judge.engine.files.HandedFile;
import judge.engine.model.Verdict;
import judge.marking.findings.Finding;
import judge.marking.lms.Lms;
import judge.marking.lms.LmsRegistry;
import judge.marking.settings.CreditRules;
import judge.marking.work.Attribution;
import judge.marking.work.Work;
import judge.platform.store.Database;
import judge.platform.store.Store;

/** Gathers one student's stored hand-ins as the {@link Work} that marking takes. */
record StoredWork(Store store, Assignment assignment, FindingLookup lookup) {
    /** One that has no verdict may be the best, unless another has full marks. */
    private static final double UNJUDGED_PERCENT = 99.999;

    private record Dated(LocalDateTime order, Work.Attempt attempt) {}

    private record Scored(Work.Answer answer, double percent) {}

    /** The one that most of the work is from. Work from elsewhere is marked beside it. */
    static Lms system(List<List<HandIn>> all) {
        return LmsRegistry.called(all.stream()
                .flatMap(List::stream)
                .flatMap(handIn -> Stream.ofNullable(handIn.origin()))
                .collect(Collectors.groupingBy(HandIn.Origin::layout, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(""));
    }

    private static Optional<LocalDateTime> time(String text) {
        return text.isEmpty() ? Optional.empty() : Optional.of(LocalDateTime.parse(text));
    }

    private static Optional<HandIn> latestFromLms(List<HandIn> handIns) {
        return handIns.stream()
                .filter(handIn -> handIn.origin() != null)
                .max(Comparator.comparing((HandIn handIn) ->
                                requireNonNull(handIn.origin()).time())
                        .thenComparingLong(HandIn::id));
    }

    static Attribution attribution(Assignment assignment, List<HandIn> handIns, Optional<String> enrolledName) {
        HandIn last = latestFromLms(handIns).orElse(handIns.get(0));
        HandIn.Origin origin = last.origin();
        String name = enrolledName
                .filter(any -> origin == null || last.name().equals(last.studentId()))
                .orElse(last.name());
        if (origin != null) {
            return new Attribution(
                    last.studentId(), name, origin.path(), origin.prefix(), time(origin.time()), origin.late());
        }
        return new Attribution(
                last.studentId(), name, "", "", Optional.of(assignment.rules().local(last.receivedAt())), false);
    }

    Work of(Attribution attribution, List<HandIn> handIns) {
        List<Dated> all = new ArrayList<>(fromLms(handIns));
        all.addAll(handedHere(
                handIns.stream().filter(handIn -> handIn.origin() == null).toList()));
        all.sort(Comparator.comparing(Dated::order));
        Collections.reverse(all);
        List<Work.Attempt> attempts = all.stream().map(Dated::attempt).toList();
        String fault = latestFromLms(handIns)
                .map(handIn -> requireNonNull(handIn.origin()).fault())
                .orElse("");
        return new Work(attribution, attempts, fault);
    }

    private List<Dated> fromLms(List<HandIn> handIns) {
        HandIn latest = latestFromLms(handIns).orElse(null);
        if (latest == null) {
            return List.of();
        }
        List<HandIn.File> files = new HandIns(store).files(assignment.id(), latest.studentKey());
        List<Dated> attempts = new ArrayList<>();
        for (HandIn handIn : handIns) {
            HandIn.Origin origin = handIn.origin();
            if (origin == null) {
                continue;
            }
            // Today's gradebook has the time of the latest work alone.
            boolean isLatest = handIn.id() == latest.id();
            Optional<LocalDateTime> time = time(origin.time()).or(() -> time(isLatest ? "" : origin.gradebookTime()));
            boolean lateByAnUnknownTime = origin.late()
                    && time.isEmpty()
                    && assignment.settings().deadline().hasRule();
            if (isLatest || !lateByAnUnknownTime) {
                List<HandedFile> own = files.stream()
                        .filter(file -> file.handInId() == handIn.id())
                        .map(this::opened)
                        .toList();
                String label = "the work uploaded on " + assignment.time(handIn.receivedAt());
                LocalDateTime dated =
                        time(origin.time()).orElse(assignment.rules().local(handIn.receivedAt()));
                attempts.add(new Dated(dated, new Work.Attempt(time, label, new Work.Unsorted(own))));
            }
        }
        return attempts;
    }

    private HandedFile opened(HandIn.File file) {
        return new HandedFile(file.path(), file.fault(), () -> {
            try {
                return new ByteArrayInputStream(new HandIns(store).content(requireNonNull(file.digest())));
            } catch (Database.Unavailable e) {
                lookup.spoil(e);
                throw e;
            }
        });
    }

    /**
     * Problems are handed in one by one, and the late rule is for a whole. So there is an attempt for each degree of
     * lateness, with the best answer to each problem until then.
     */
    private List<Dated> handedHere(List<HandIn> handIns) {
        if (handIns.isEmpty()) {
            return List.of();
        }
        List<ProblemAttempt> attempts = ProblemAttempt.of(
                assignment,
                new HandIns(store).answers(assignment.id(), handIns.get(0).studentKey()),
                lookup::original);
        List<String> doubts = handIns.stream()
                .flatMap(handIn -> handIn.doubts().stream())
                .distinct()
                .limit(10)
                .toList();
        Map<String, Scored> best = new LinkedHashMap<>();
        Map<Long, Dated> byLateness = new TreeMap<>();
        for (HandIn handIn : handIns.stream()
                .sorted(Comparator.comparingLong(HandIn::receivedAt))
                .toList()) {
            boolean improved = byLateness.isEmpty();
            for (ProblemAttempt one : attempts) {
                if (one.answer().handInId() == handIn.id() && one.standing() != ProblemAttempt.Standing.OVER) {
                    Scored scored = scored(one.answer());
                    improved |= best.merge(
                                    one.answer().problem(),
                                    scored,
                                    (old, next) -> next.percent() >= old.percent() ? next : old)
                            .equals(scored);
                }
            }
            if (improved) {
                LocalDateTime time = assignment.rules().local(handIn.receivedAt());
                Work.Sorted sorted = new Work.Sorted(
                        best.values().stream().map(Scored::answer).toList(), doubts);
                byLateness.put(
                        assignment.daysLate(handIn.studentId(), handIn.receivedAt()),
                        new Dated(time, new Work.Attempt(Optional.of(time), "", sorted)));
            }
        }
        return List.copyOf(byLateness.values());
    }

    private Scored scored(HandIn.Answer answer) {
        Work.Answer read = new Work.Answer(answer.problem(), answer.path(), new HandIns(store).source(answer));
        if (!assignment.settings().languages().contains(answer.language())) {
            return new Scored(read, -1);
        }
        Finding finding = lookup.examine(assignment.problem(answer.problem()), read.source());
        CreditRules rules = assignment.settings().creditRules();
        return new Scored(read, finding.verdict() == Verdict.JE ? UNJUDGED_PERCENT : rules.percent(finding));
    }
}
