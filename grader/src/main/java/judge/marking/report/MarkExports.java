package judge.marking.report;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import judge.engine.diagnosis.Fix;
import judge.engine.files.CsvTable;
import judge.engine.files.JsonText;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.marking.findings.Diagnosis;
import judge.marking.findings.Finding;
import judge.marking.marks.Breakdown;
import judge.marking.marks.Mark;
import judge.marking.settings.AssignmentSettings;
import judge.marking.settings.CreditRules;
import org.jspecify.annotations.Nullable;

/** A class's marks for programs and spreadsheets: JSON, CSV and JUnit XML. */
record MarkExports(AssignmentSettings settings, List<Mark> marks) {
    record Results(
            int formatVersion,
            String title,
            String layout,
            List<Student> students,
            List<MarkChange> changes,
            List<String> warnings) {}

    /** {@code score} is a number, or {@link Value#NULL} where a person must decide it. */
    record Student(
            String id,
            String name,
            Object score,
            BigDecimal maxScore,
            BigDecimal earned,
            List<Record> problems,
            List<String> attention,
            List<String> notes,
            String comment,
            long daysLate,
            @Nullable String inGradebook) {}

    record Answered(
            String problem,
            String file,
            Verdict verdict,
            BigDecimal score,
            LanguageId language,
            String message,
            String counterexample,
            BigDecimal judgedScore,
            List<CreditRules.Counted> groups,
            @Nullable String mistake,
            @Nullable Fix fix,
            List<Diagnosis.Offence> forbidden,
            Source.@Nullable Place table) {}

    record Unanswered(String problem, Value file, Value verdict, BigDecimal score) {}

    String json(ClassReport report) {
        List<Student> students = marks.stream().map(this::student).toList();
        Results results =
                new Results(1, settings.title(), report.layout(), students, report.changes(), report.warnings());
        return JsonText.of(results) + "\n";
    }

    Student student(Mark mark) {
        return new Student(
                mark.id(),
                mark.name(),
                mark.score().isPresent() ? Notation.rounded(mark.score().getAsDouble()) : Value.NULL,
                Notation.rounded(settings.maxScore()),
                Notation.rounded(mark.earned()),
                settings.problems().stream()
                        .map(problem -> mark.answer(problem.slug())
                                .map(answer -> answered(mark, answer))
                                .orElse(new Unanswered(
                                        problem.slug(),
                                        Value.NULL,
                                        Value.NULL,
                                        Notation.rounded(mark.percent(problem.slug())))))
                        .toList(),
                mark.attention(),
                mark.notes(),
                mark.comment(),
                mark.breakdown().daysLate(),
                mark.breakdown().entered().map(Breakdown.Entered::mark).orElse(null));
    }

    private Record answered(Mark mark, Mark.Answer answer) {
        Finding finding = answer.finding();
        Diagnosis diagnosis = finding.diagnosis();
        CreditRules creditRules = settings.creditRules();
        return new Answered(
                answer.problem(),
                answer.file(),
                finding.verdict(),
                Notation.rounded(mark.percent(answer.problem())),
                answer.source().language(),
                finding.message(),
                finding.counterexample(),
                Notation.rounded(creditRules.percent(finding)),
                creditRules.counted(finding),
                diagnosis.mistake() == null ? null : diagnosis.mistake().name(),
                diagnosis.fix(),
                diagnosis.offences(),
                diagnosis.table());
    }

    String csv() {
        List<String> header = new ArrayList<>(List.of("id", "name", "score", "maxScore"));
        settings.problems().forEach(problem -> Collections.addAll(header, problem.slug(), problem.slug() + " verdict"));
        header.add("attention");
        List<List<String>> rows = new ArrayList<>(List.of(header));
        for (Mark mark : marks) {
            List<String> row = new ArrayList<>(List.of(
                    mark.id(),
                    mark.name(),
                    mark.score().isPresent() ? Notation.score(mark.score().getAsDouble()) : "",
                    Notation.score(settings.maxScore())));
            for (Problem problem : settings.problems()) {
                Optional<Finding> finding = mark.answer(problem.slug()).map(Mark.Answer::finding);
                boolean scored =
                        finding.filter(one -> one.verdict() != Verdict.JE).isPresent()
                                || mark.breakdown().ruling().on(problem.slug()).changesPoints();
                String verdict = finding.map(one -> one.verdict().name()).orElse("");
                Collections.addAll(row, scored ? Notation.score(mark.percent(problem.slug())) : "", verdict);
            }
            row.add(String.join(" ", mark.attention()));
            rows.add(row.stream().map(CsvTable::inert).toList());
        }
        return CsvTable.csv(rows);
    }

    /** A suite for each student, and a test for each problem. */
    String junit() {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            start(xml, "testsuites", "name", settings.title());
            for (Mark mark : marks) {
                suite(xml, mark);
            }
            xml.writeEndDocument();
        } catch (XMLStreamException e) {
            throw new JudgeFault("Cannot write JUnit XML", e);
        }
        return text + "\n";
    }

    private void suite(XMLStreamWriter xml, Mark mark) throws XMLStreamException {
        List<Verdict> verdicts = mark.answers().stream()
                .map(answer -> answer.finding().verdict())
                .toList();
        int errors = Collections.frequency(verdicts, Verdict.JE);
        start(
                xml,
                "testsuite",
                "name",
                mark.id(),
                "tests",
                settings.problems().size(),
                "failures",
                verdicts.size() - errors - Collections.frequency(verdicts, Verdict.AC),
                "errors",
                errors,
                "skipped",
                settings.problems().size() - verdicts.size());
        for (Problem problem : settings.problems()) {
            Finding finding =
                    mark.answer(problem.slug()).map(Mark.Answer::finding).orElse(null);
            BigDecimal seconds = BigDecimal.valueOf(finding == null ? 0 : finding.cpuNanos() / 1_000_000, 3);
            start(xml, "testcase", "classname", mark.id(), "name", problem.slug(), "time", seconds);
            if (finding == null) {
                start(xml, "skipped", "message", String.join(" ", mark.attention()));
                xml.writeEndElement();
            } else if (finding.verdict() != Verdict.AC) {
                String kind = finding.verdict() == Verdict.JE ? "error" : "failure";
                start(xml, kind, "message", finding.verdict().title(), "type", finding.verdict());
                xml.writeCharacters(legal(finding.message() + "\n" + finding.details()));
                xml.writeEndElement();
            }
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static void start(XMLStreamWriter xml, String element, Object... attributes) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        for (int i = 0; i < attributes.length; i += 2) {
            xml.writeAttribute((String) attributes[i], legal(attributes[i + 1].toString()));
        }
    }

    private static String legal(String text) {
        return text.replaceAll("[^\\t\\n\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]", "?");
    }
}
