package judge.engine.language.cpp;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import judge.engine.language.CompileError;
import judge.engine.language.CopiesOneByOne;
import judge.engine.language.Entry;
import judge.engine.language.Language;
import judge.engine.language.NearCopies;
import judge.engine.language.Program;
import judge.engine.language.cfamily.Outline;
import judge.engine.language.cfamily.OwnFiles;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.model.Value;
import judge.engine.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Near copies in C++, where a compile costs more than all the runs. A batch is compiled at once, each copy in a namespace
 * of its own, behind a function that takes the copy's number. Code that does not bear that gets a few tries one by one.
 */
final class CppCopies implements NearCopies {
    private static final int BATCH = 24;
    private static final int MOST_BATCHES = 2;
    private static final int MOST_COMPILES_FOR_A_BATCH = 3;
    private static final int MOST_ALONE = 8;
    private static final String PICK = "judge_pick";

    private final CppLanguage language;
    private final Language.CompileRequest request;
    private final Outline outline;
    private final List<Source> sources;
    private final CopiesOneByOne alone;
    private final Optional<String> call;
    private int batchNumber = -1;
    private @Nullable Program batch;

    CppCopies(CppLanguage language, Program original, Entry entry, List<Source> sources) {
        this.language = language;
        this.request = original.request();
        this.outline = new Outline(request.source());
        this.sources = sources;
        this.alone = new CopiesOneByOne(
                original,
                entry,
                sources.subList(0, Math.min(sources.size(), MOST_ALONE)),
                (copy, before) -> language.compile(copy));
        this.call = outline.functions().stream()
                .filter(function -> !entry.wholeProgram()
                        && !request.problem().signature().isClass()
                        && request.problem().signature().calling() == Signature.Calling.PLAIN
                        && request.problem().methodNames().contains(function.name()))
                .findFirst()
                .map(function -> function.member()
                        ? "JUDGE_METHOD(0, "
                                + function.scope().replaceFirst("::$", "").replaceFirst("^$", "Solution") + ", "
                                + function.name() + ")"
                        : "JUDGE_FUNCTION(0, " + function.scope() + function.name() + ")");
    }

    @Override
    public Optional<Copy> get(int number) {
        if (number / BATCH != batchNumber) {
            boolean worthIt = call.isPresent() && number / BATCH < MOST_BATCHES && (batchNumber < 0 || batch != null);
            closeBatch();
            batchNumber = number / BATCH;
            int start = batchNumber * BATCH;
            batch = worthIt ? compile(sources.subList(start, Math.min(sources.size(), start + BATCH))) : null;
        }
        return batch == null
                ? alone.get(number)
                : Optional.of(new Copy(batch, batch.entries().get(0), List.of(new Value.Int(number % BATCH))));
    }

    /** A copy that does not compile gives its place to the original, which is known to fail the cases. */
    private @Nullable Program compile(List<Source> wanted) {
        List<Source> copies = new ArrayList<>(wanted);
        for (int compiles = 0; compiles < MOST_COMPILES_FOR_A_BATCH; compiles++) {
            StringBuilder text = new StringBuilder();
            outline.includes().forEach(include -> text.append(include.text()).append('\n'));
            NavigableMap<Long, Integer> copyByLine = new TreeMap<>();
            for (int i = 0; i < copies.size(); i++) {
                copyByLine.put(text.toString().lines().count() + 1, i);
                text.append(inNamespace(copies.get(i), i));
            }
            try {
                return language.compile(picking(text.toString(), copies.size()));
            } catch (CompileError e) {
                Map.Entry<Long, Integer> faulty = copyByLine.floorEntry(e.line());
                if (faulty == null
                        || copies.set(faulty.getValue(), request.source()).equals(request.source())) {
                    return null;
                }
            }
        }
        return null;
    }

    private String inNamespace(Source copy, int number) {
        String code = new OwnFiles(copy).asOneUnit().replaceAll("(?m)^[ \\t]*#[ \\t]*(include|line)\\b.*", "");
        return "namespace judge_copy_" + number + " {\n" + code + "\n" + outline.undefinitions() + call.orElseThrow()
                + "\n}\n";
    }

    private Language.CompileRequest picking(String copies, int count) {
        Signature own = request.problem().signature();
        StringJoiner declared = new StringJoiner(", ", own.returns() + " " + PICK + "(", ")");
        StringJoiner defined = new StringJoiner(", ", Driver.typeName(own.returns(), "std::") + " " + PICK + "(", ")");
        StringJoiner passed = new StringJoiner(", ", "(", ")");
        for (Signature.Parameter parameter : own.parameters()) {
            declared.add(parameter.type() + " " + parameter.name());
            defined.add(Driver.typeName(parameter.type(), "std::") + "& " + parameter.name());
            passed.add(parameter.name());
        }
        StringBuilder text = new StringBuilder(copies)
                .append(defined.add("int judge_number"))
                .append(" {\n");
        for (int i = 0; i < count; i++) {
            text.append(
                    "if (judge_number == " + i + ") return judge_copy_" + i + "::judge_call_0::call" + passed + ";\n");
        }
        return new Language.CompileRequest(
                request.source().withText(text.append("}\n").toString()),
                Problem.bare(
                        Signature.parse(declared.add("int judge_number").toString()),
                        List.of(PICK),
                        Problem.TextForm.NONE),
                request.limits(),
                "");
    }

    private void closeBatch() {
        if (batch != null) {
            batch.close();
        }
    }

    @Override
    public void close() {
        closeBatch();
        alone.close();
    }
}
