import java.io.*;
import java.lang.management.ManagementFactory;
import java.nio.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.util.*;
import org.antlr.v4.Tool;
import org.antlr.v4.parse.ANTLRParser;
import org.antlr.v4.runtime.*;
import org.antlr.v4.runtime.atn.*;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.tool.*;
import org.antlr.v4.tool.ast.*;

/**
 * Records what ANTLR's own interpreters make of grammars and inputs.
 *
 * <p>Each line of standard input is a job, in tab-separated fields: the result file, the grammar,
 * the start rule, whether to run a grammar that holds target code, and the inputs. The result's
 * first line is the grammar's verdict. Then each input has four: verdict, tokens, tree and labels.
 */
public class Reference {
    static final long INPUT_NANOS = 10_000_000_000L, JOB_NANOS = 40_000_000_000L;

    public static void main(String[] args) throws IOException {
        BufferedReader jobs = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line; (line = jobs.readLine()) != null; ) {
            String[] job = line.split("\t", -1);
            Path partial = Path.of(job[0] + ".partial");
            try (PrintWriter out = new PrintWriter(partial.toFile(), StandardCharsets.UTF_8)) {
                run(job, out);
            }
            Files.move(partial, Path.of(job[0]), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    static void run(String[] job, PrintWriter out) throws IOException {
        Loader loader = new Loader();
        if (!Boolean.parseBoolean(job[3]) && loader.holdsCode(Path.of(job[1]), new HashSet<>())) {
            out.print("code\n");
            return;
        }
        Grammar grammar = loader.load(Path.of(job[1]));
        boolean parses = !job[2].isEmpty();
        if (!loader.errors.isEmpty() || loader.lexer == null || parses && grammar.getRule(job[2]) == null) {
            out.print("rejected\n");
            System.err.println(job[1] + ": " + loader.errors);
            return;
        }
        out.print("loaded\n");
        Lexer lexer = lexer(loader.lexer);
        LabelRecorder parser = parses ? parser(grammar) : null;
        long jobEnd = cpuTime() + JOB_NANOS;
        for (int i = 4; i < job.length; i++) {
            long deadline = Math.min(jobEnd, cpuTime() + INPUT_NANOS);
            int rule = parses ? grammar.getRule(job[2]).index : 0;
            out.print(describeParse(lexer, parser, rule, Files.readAllBytes(Path.of(job[i])), deadline));
        }
    }

    static String describeParse(Lexer lexer, LabelRecorder parser, int rule, byte[] bytes, long deadline) {
        int[] offsets = new int[bytes.length + 1];
        boolean[] failed = {false};
        lexer.setInputStream(CharStreams.fromString(decode(bytes, offsets)));
        lexer.removeErrorListeners();
        lexer.addErrorListener(new BaseErrorListener() {
            @Override
            public void syntaxError(Recognizer<?, ?> r, Object o, int l, int c, String m, RecognitionException e) {
                failed[0] = true;
            }
        });
        CommonTokenStream tokens = new CommonTokenStream(lexer) {
            int calls;

            @Override
            public void consume() {
                if (calls++ % 64 == 0 && cpuTime() > deadline) throw new GiveUp();
                super.consume();
            }
        };
        StringBuilder dump = new StringBuilder();
        try {
            tokens.fill();
            for (Token token : tokens.getTokens()) {
                if (token.getType() == Token.EOF) continue;
                dump.append(token.getType()).append(',').append(token.getChannel()).append(',')
                    .append(offsets[token.getStartIndex()]).append(',')
                    .append(offsets[token.getStopIndex() + 1]).append(' ');
            }
            String tree = "";
            StringBuilder labels = new StringBuilder();
            if (parser != null && !failed[0]) {
                parser.setTokenStream(tokens);
                parser.assignments.clear();
                ParserRuleContext root = parser.parse(rule);
                tree = root.toStringTree(parser);
                parser.dumpLabels(root, 0, labels);
            }
            return (failed[0] ? "rejected\n" : "accepted\n") + dump + "\n" + tree + "\n" + labels + "\n";
        } catch (ParseCancellationException e) {
            return "rejected\n" + dump + "\n\n\n";
        } catch (GiveUp | EmptyStackException | StackOverflowError | OutOfMemoryError e) {
            return "undecided\n\n\n\n";
        }
    }

    /** UTF-8, with each invalid byte read as Latin-1. Notes where each character starts. */
    static String decode(byte[] bytes, int[] offsets) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer text = CharBuffer.allocate(bytes.length);
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        Set<Integer> invalid = new HashSet<>();
        while (decoder.decode(in, text, true).isError()) {
            invalid.add(in.position());
            text.put((char) (in.get() & 0xff));
        }
        String decoded = text.flip().toString();
        int count = 0, offset = 0;
        for (int point : decoded.codePoints().toArray()) {
            offset += point < 0x80 || invalid.contains(offset) ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
            offsets[++count] = offset;
        }
        return decoded;
    }

    static ATN runnable(Grammar grammar) {
        return new ATNDeserializer().deserialize(ATNSerializer.getSerialized(grammar.atn).toArray());
    }

    /** Every predicate holds, except `{false}?`. */
    static boolean holds(Grammar grammar, int predicate) {
        return grammar.sempreds.entrySet().stream()
            .noneMatch(e -> e.getValue() == predicate && e.getKey().getText().matches("\\{\\s*false\\s*}\\?"));
    }

    static Lexer lexer(LexerGrammar g) {
        return new LexerInterpreter(g.fileName, g.getVocabulary(), List.of(g.getRuleNames()), List.of(),
                g.modes.keySet(), runnable(g), null) {
            long made;

            @Override
            public void reset() {
                super.reset();
                made = 0;
            }

            @Override
            public void skip() {
                count();
                super.skip();
            }

            @Override
            public void more() {
                count();
                super.more();
            }

            @Override
            public Token emit() {
                count();
                return super.emit();
            }

            /** A rule that matches nothing can keep ANTLR's lexer going for ever. */
            void count() {
                if (made++ > 8L * _input.size() + 8) throw new GiveUp();
            }

            @Override
            public boolean sempred(RuleContext context, int rule, int predicate) {
                return holds(g, predicate);
            }
        };
    }

    /** An interpreter that also assigns labels, as ANTLR's generated code does. */
    static class LabelRecorder extends ParserInterpreter {
        record Label(String name, boolean isList, boolean isLeftOperand) {}

        /** The label of the element that starts at each ATN state. */
        final Map<Integer, Label> labels = new HashMap<>();
        /** For each context, the label of each labelled child, by child index. */
        final Map<ParseTree, Map<Integer, String>> assignments = new IdentityHashMap<>();

        LabelRecorder(Grammar g) {
            super(g.fileName, g.getVocabulary(), List.of(g.getRuleNames()), runnable(g), null);
            for (Rule rule : g.rules.values()) {
                for (int type : new int[] {ANTLRParser.ASSIGN, ANTLRParser.PLUS_ASSIGN}) {
                    for (GrammarAST assign : rule.ast.getNodesWithType(type)) {
                        Label label = new Label(assign.getChild(0).getText(), type == ANTLRParser.PLUS_ASSIGN, false);
                        addLabel((GrammarAST) assign.getChild(1), label);
                    }
                }
                if (!(rule instanceof LeftRecursiveRule recursive)) continue;
                // ANTLR replaces an operator's left operand with a precedence predicate.
                for (var alternative : recursive.recOpAlts.values()) {
                    if (alternative.leftRecursiveRuleRefLabel == null) continue;
                    Label label = new Label(alternative.leftRecursiveRuleRefLabel, alternative.isListLabel, true);
                    addLabel((GrammarAST) alternative.altAST.getFirstChildWithType(ANTLRParser.SEMPRED), label);
                }
            }
        }

        /** An option's value has no ATN state, and is ignored. */
        void addLabel(GrammarAST element, Label label) {
            if (element.getType() == ANTLRParser.NOT) element = (GrammarAST) element.getChild(0);
            if (element.atnState != null) labels.put(element.atnState.stateNumber, label);
        }

        @Override
        protected void visitState(ATNState state) {
            Label label = labels.get(state.stateNumber);
            if (label != null) {
                Map<Integer, String> children = assignments.computeIfAbsent(_ctx, context -> new HashMap<>());
                if (!label.isList) children.values().remove(label.name);
                children.put(label.isLeftOperand ? 0 : _ctx.getChildCount(), label.name);
            }
            super.visitState(state);
        }

        /** Appends `index:label ` for each labelled element, in preorder. Returns the next index. */
        int dumpLabels(ParseTree tree, int index, StringBuilder dump) {
            index++;
            for (int i = 0; i < tree.getChildCount(); i++) {
                String name = assignments.getOrDefault(tree, Map.of()).get(i);
                if (name != null) dump.append(index).append(':').append(name).append(' ');
                index = dumpLabels(tree.getChild(i), index, dump);
            }
            return index;
        }
    }

    static LabelRecorder parser(Grammar g) {
        LabelRecorder parser = new LabelRecorder(g) {
            @Override
            public boolean sempred(RuleContext context, int rule, int predicate) {
                for (var entry : g.sempreds.entrySet()) {
                    String precedence = entry.getKey().getOptionString("p");
                    if (entry.getValue() == predicate && precedence != null) {
                        return precpred(context, Integer.parseInt(precedence));
                    }
                }
                return holds(g, predicate);
            }
        };
        parser.removeErrorListeners();
        parser.setErrorHandler(new BailErrorStrategy());
        return parser;
    }

    static long cpuTime() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    static class GiveUp extends RuntimeException {}

    /** Loads a grammar with the lexer grammar that its `tokenVocab` names, and writes no file. */
    static class Loader {
        final List<String> errors = new ArrayList<>();
        LexerGrammar lexer;

        Tool tool(Path file) {
            Tool tool = new Tool(new String[] {"-lib", file.getParent().toString(), "-encoding", "UTF-8"});
            tool.addListener(new ANTLRToolListener() {
                public void info(String message) {}
                public void warning(ANTLRMessage message) {}
                public void error(ANTLRMessage message) { errors.add(message.toString()); }
            });
            return tool;
        }

        /** Whether it, or a grammar that it needs, has an action, a predicate or a `superClass`. */
        boolean holdsCode(Path file, Set<Path> seen) {
            if (!seen.add(file) || !Files.exists(file)) return false;
            GrammarRootAST ast = tool(file).parseGrammar(file.toString());
            if (ast == null) return false;
            GrammarTransformPipeline.setGrammarPtr(null, ast);
            List<String> needed = new ArrayList<>();
            if (ast.getOptionString("tokenVocab") != null) needed.add(ast.getOptionString("tokenVocab"));
            for (GrammarAST imports : ast.getAllChildrenWithType(ANTLRParser.IMPORT)) {
                for (GrammarAST name : imports.getChildrenAsArray()) needed.add(name.getText());
            }
            return ast.getOptionString("superClass") != null
                || !ast.getNodesWithType(ANTLRParser.SEMPRED).isEmpty()
                || ast.getNodesWithType(ANTLRParser.ACTION).stream().anyMatch(a -> a.getParent().getType() == ANTLRParser.ALT)
                || needed.stream().anyMatch(name -> holdsCode(file.resolveSibling(name + ".g4"), seen));
        }

        Grammar load(Path file) {
            Tool tool = tool(file);
            GrammarRootAST ast = tool.parseGrammar(file.toString());
            if (ast == null || ast.hasErrors) return null;
            // Generated lexers run `Channel(...)` as `channel(...)`; the interpreter would drop it.
            for (GrammarAST call : ast.getNodesWithType(ANTLRParser.LEXER_ACTION_CALL)) {
                GrammarAST name = (GrammarAST) call.getChild(0);
                name.setText(name.getText().substring(0, 1).toLowerCase(Locale.ROOT) + name.getText().substring(1));
            }
            Grammar grammar = ast.grammarType == ANTLRParser.LEXER ? new LexerGrammar(tool, ast) : new Grammar(tool, ast) {
                @Override
                public void importTokensFromTokensFile() {
                    String name = getOptionString("tokenVocab");
                    Grammar vocabulary = name == null ? null : Loader.this.load(file.resolveSibling(name + ".g4"));
                    if (vocabulary != null) importVocab(vocabulary);
                }
            };
            GrammarTransformPipeline.setGrammarPtr(grammar, ast);
            grammar.fileName = file.toString();
            tool.process(grammar, false);
            if (grammar instanceof LexerGrammar own) lexer = own;
            if (grammar.implicitLexer != null) lexer = grammar.implicitLexer;
            return grammar;
        }
    }
}
