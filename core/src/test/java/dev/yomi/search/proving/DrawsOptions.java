package dev.yomi.search.proving;

import static net.jqwik.api.lifecycle.PropagationMode.ALL_DESCENDANTS;
import static net.jqwik.api.statistics.StatisticsReport.StatisticsReportMode.OFF;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.domains.DomainContextBase;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundTryHook;
import net.jqwik.api.lifecycle.TryExecutionResult;
import net.jqwik.api.lifecycle.TryExecutor;
import net.jqwik.api.lifecycle.TryLifecycleContext;
import net.jqwik.api.statistics.StatisticsReport;

/**
 * Marks a class whose properties take {@link Options}. A failure names the options that were set.
 */
@Retention(RetentionPolicy.RUNTIME)
@PropertyDefaults(tries = 300)
@StatisticsReport(OFF)
@Domain(DrawsOptions.Drawing.class)
@AddLifecycleHook(value = DrawsOptions.Naming.class, propagateTo = ALL_DESCENDANTS)
@interface DrawsOptions {
  final class Drawing extends DomainContextBase {
    @Provide
    Arbitrary<Options> options() {
      return Combinators.combine(
              Arbitraries.of(false, true).list().ofSize(12),
              Arbitraries.longs(),
              Arbitraries.integers().between(0, 100))
          .as(Options::new);
    }
  }

  final class Naming implements AroundTryHook {
    @Override
    public TryExecutionResult aroundTry(
        TryLifecycleContext context, TryExecutor executor, List<Object> arguments) {
      TryExecutionResult result = executor.execute(arguments);
      List<String> names = ((Options) arguments.get(0)).names();
      return result
          .throwable()
          .map(cause -> new AssertionError("with " + names + ": " + cause, cause))
          .map(TryExecutionResult::falsified)
          .orElse(result);
    }
  }
}
