package judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import judge.Fixtures;
import judge.cli.common.Invocation;
import judge.cli.common.Services;
import judge.cli.common.Terminal;

/** Runs the real commands in this JVM, in a folder of their own. */
final class Cli {
    record Result(int status, String out, String err) {
        JsonNode json() throws IOException {
            return new ObjectMapper()
                    .enable(com.fasterxml.jackson.databind.DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(out);
        }

        Result succeeded() {
            assertThat(status).as(out + err).isZero();
            return this;
        }

        void wasRefused(String... mentions) {
            assertThat(status).as(out + err).isEqualTo(2);
            assertThat(err).contains(mentions).doesNotContain("Exception", "\tat ");
            assertThat(out).isEmpty();
        }
    }

    private final Path folder;
    private final Map<String, String> changes = new HashMap<>();
    private InputStream in = InputStream.nullInputStream();
    private boolean terminal;

    Cli(Path folder) {
        this.folder = folder;
        changes.put("JUDGE_HOME", folder.resolve("home").toString());
    }

    Cli with(String variable, Object value) {
        changes.put(variable, value.toString());
        return this;
    }

    Cli typing(String text) {
        return typing(new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    Cli typing(InputStream keyboard) {
        in = keyboard;
        return this;
    }

    Cli onTerminal() {
        terminal = true;
        return this;
    }

    static String solution(String path) {
        return Fixtures.ROOT
                .resolve("problems")
                .resolve(path.replaceFirst("/", "/solutions/"))
                .toString();
    }

    Result run(String... args) {
        return run(new ByteArrayOutputStream(), new ByteArrayOutputStream(), args);
    }

    Result run(ByteArrayOutputStream out, ByteArrayOutputStream err, String... args) {
        Map<String, String> environment = Fixtures.environment(changes);

        var io = new Invocation(
                in, new Terminal(out, terminal, environment), new Terminal(err, terminal, environment), folder);
        try (var services = new Services(environment, folder, io::notice, CompilerMain.command())) {
            return new Result(Commands.execute(io, services, args), out.toString(UTF_8), err.toString(UTF_8));
        }
    }
}
