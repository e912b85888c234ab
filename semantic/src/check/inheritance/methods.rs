//! The rules for a method or a hook that overrides another.

use std::rc::Rc;

use phront_php::PhpVersion;

use super::Linker;
use super::classes::ClassId;
use super::members::{Member, Source};
use super::signatures::{NormalType, Signature};
use super::variance::Compatibility::{self, Compatible, Incompatible, Unresolved};
use crate::check::finding::Finding;
use crate::check::type_set::TypeSet;
use crate::diagnostic::{CompileError as E, CompileWarning as W, SignatureMismatch as Mismatch};

impl<'t> Linker<'t> {
    /// Checks the method `child` against the inherited method `parent` and the inherited `constructor`.
    pub(super) fn inherit_method(
        &self,
        child: &mut Member<'t>,
        parent: Option<&Rc<Member<'t>>>,
        constructor: Option<&Member<'t>>,
        findings: &mut Vec<Finding>,
    ) -> Compatibility {
        let parent = parent.filter(|parent| {
            !parent.is_private()
                || parent.is_constructor
                || parent.modifiers.is_abstract
                || self.version < PhpVersion::V8_0
        });
        let result = parent.map_or(Ok(Compatible), |parent| {
            self.check_method_modifiers(child, parent)?;
            self.link_prototype(child, parent);
            self.check_method(child, parent, findings)
        });
        if let Some(constructor) =
            constructor.filter(|it| child.is_constructor && it.modifiers.is_final)
        {
            findings.extend(self.check_modifiers(child, constructor).err());
        }
        if child.prototype.is_none() {
            findings.extend(self.reject_override(child).filter(|_| result.is_ok()));
        }
        result.unwrap_or_else(|error| {
            findings.push(error);
            Incompatible
        })
    }

    /// Checks the hook `child` against the inherited hook `parent`.
    pub(super) fn check_hook(
        &self,
        child: &Member<'t>,
        parent: &Member<'t>,
    ) -> Result<(), Finding> {
        self.check_method_modifiers(child, parent)?;
        self.check_signature(child, parent, &mut Vec::new()).map(drop)
    }

    fn check_method_modifiers(
        &self,
        child: &Member<'t>,
        parent: &Member<'t>,
    ) -> Result<(), Finding> {
        self.check_modifiers(child, parent)?;
        if child.modifiers.is_abstract
            && (!parent.modifiers.is_abstract || self.version < PhpVersion::V7_2)
        {
            return Err(self.create_conflict(child, parent, |child, parent| E::AbstractOverride {
                child,
                parent,
            }));
        }
        Ok(())
    }

    /// Records what `child` overrides. A private method or a concrete constructor is no prototype.
    fn link_prototype(&self, child: &mut Member<'t>, parent: &Rc<Member<'t>>) {
        let prototype = parent.prototype.as_ref().unwrap_or(parent);
        let is_inherited = match parent.is_constructor {
            true if self.version < PhpVersion::V7_4 => parent.modifiers.is_abstract,
            true => prototype.modifiers.is_abstract,
            false => !parent.is_private() || parent.modifiers.is_abstract,
        };
        child.prototype = is_inherited.then(|| prototype.clone());
        child.implements_abstract = parent.modifiers.is_abstract;
        child.widens_private =
            parent.widens_private || (parent.is_private() && !child.is_private());
    }

    /// Checks the visibility and the signature of `child`, whose prototype is linked.
    fn check_method(
        &self,
        child: &Member<'t>,
        parent: &Member<'t>,
        warnings: &mut Vec<Finding>,
    ) -> Result<Compatibility, Finding> {
        let version = self.version;
        let prototype = child.prototype.as_deref();
        let (keeps_visibility, expected) = if version >= PhpVersion::V7_4 {
            (
                prototype.is_some(),
                prototype.map(|it| if parent.is_constructor { it } else { parent }),
            )
        } else {
            let keeps_visibility = match version {
                PhpVersion::V7_2 | PhpVersion::V7_3 => {
                    !child.is_constructor
                        || parent.modifiers.is_abstract
                        || parent.implements_abstract
                }
                _ => version == PhpVersion::V7_1 || !parent.widens_private,
            };
            let abstract_prototype =
                prototype.filter(|it| it.modifiers.is_abstract && version < PhpVersion::V7_2);
            let expected = Some(abstract_prototype.unwrap_or(parent)).filter(|it| {
                let is_enforced = it.modifiers.is_abstract && version >= PhpVersion::V5_4;
                !it.is_private() && (!child.is_constructor || is_enforced)
            });
            (keeps_visibility, expected)
        };
        if keeps_visibility {
            self.check_visibility(child, parent)?;
        }
        expected.map_or(Ok(Compatible), |expected| self.check_signature(child, expected, warnings))
    }

    fn check_signature(
        &self,
        child: &Member<'t>,
        parent: &Member<'t>,
        warnings: &mut Vec<Finding>,
    ) -> Result<Compatibility, Finding> {
        let (Some(actual), Some(expected)) =
            (self.get_signature(child), self.get_signature(parent))
        else {
            return Ok(Unresolved);
        };
        if expected.parameters.is_empty() && self.may_lack_signature(parent) {
            return Ok(Compatible);
        }
        let return_result = match (&actual.value_type, &expected.value_type) {
            (_, None) => Compatible,
            (None, Some(_)) => Incompatible,
            (Some(actual), Some(expected)) => self.check_subtype(actual, expected),
        };
        let mismatch = match self.compare_parameters(actual, expected) {
            Err(mismatch) => mismatch,
            Ok(result) if return_result != Incompatible => return Ok(result.min(return_result)),
            Ok(Unresolved) if expected.is_tentative && actual.value_type.is_none() => {
                return Ok(Unresolved);
            }
            Ok(_) if expected.is_tentative => {
                warnings.extend(self.create_tentative_warning(child, parent));
                return Ok(Compatible);
            }
            Ok(_) => Mismatch::ReturnType,
        };
        let is_return_type_kept = match (&actual.value_type, &expected.value_type) {
            (Some(actual), Some(expected)) if self.version < PhpVersion::V7_4 => {
                self.is_invariant_subtype(actual, expected)
            }
            _ => return_result == Compatible,
        };
        let is_abstract = child.prototype.as_ref().is_some_and(|it| it.modifiers.is_abstract);
        if self.version >= PhpVersion::V8_0 || is_abstract || !is_return_type_kept {
            return Err(self.create_conflict(child, parent, |child, parent| {
                E::IncompatibleSignature { child, parent, mismatch }
            }));
        }
        warnings.push(self.create_conflict(child, parent, |child, parent| W::SignatureMismatch {
            child,
            parent,
            mismatch,
        }));
        Ok(Incompatible)
    }

    /// Whether `method` may be a built-in one without a signature, which reflection shows as `()`.
    fn may_lack_signature(&self, method: &Member<'t>) -> bool {
        let ClassId::Builtin(class) = method.owner else { return false };
        self.version < PhpVersion::V7_0
            || (self.version < PhpVersion::V8_0
                && !matches!(class.extension().name(), "SPL" | "Reflection"))
    }

    /// The deprecation of the return type of `child`, unless it has `#[ReturnTypeWillChange]`.
    fn create_tentative_warning(&self, child: &Member<'t>, parent: &Member<'t>) -> Option<Finding> {
        let (Source::Method(method), Source::BuiltinMethod(signature)) =
            (&child.source, &parent.source)
        else {
            return None;
        };
        let expected = signature.as_ref()?.return_type_text()?;
        self.find_attribute(method.attributes(), "ReturnTypeWillChange").is_none().then(|| {
            self.create_conflict(child, parent, |child, parent| W::TentativeReturnType {
                child,
                parent,
                expected,
            })
        })
    }

    /// Checks that `actual` accepts every call that `expected` accepts.
    fn compare_parameters(
        &self,
        actual: &Signature,
        expected: &Signature,
    ) -> Result<Compatibility, Mismatch> {
        if actual.required_count > expected.required_count {
            return Err(Mismatch::RequiredParameter { position: expected.required_count + 1 });
        }
        if expected.returns_reference && !actual.returns_reference {
            return Err(Mismatch::ReturnsByValue);
        }
        if self.version < PhpVersion::V5_3 {
            if actual.required_count < expected.required_count.min(actual.parameters.len()) {
                return Err(Mismatch::OptionalParameter { position: actual.required_count + 1 });
            }
            if actual.returns_reference && !expected.returns_reference {
                return Err(Mismatch::ReturnsByReference);
            }
        }
        if expected.is_variadic && !actual.is_variadic {
            return Err(Mismatch::NotVariadic);
        }
        // From PHP 8.0 on, a variadic parameter can replace several others.
        let count_fixed = |it: &Signature| it.parameters.len() - usize::from(it.is_variadic);
        if count_fixed(actual) < count_fixed(expected)
            && (!actual.is_variadic || self.version < PhpVersion::V8_0)
        {
            return Err(Mismatch::MissingParameter { position: count_fixed(actual) + 1 });
        }
        let parameter_count = actual.parameters.len().max(expected.parameters.len());
        if self.consume_steps(parameter_count).is_none() {
            return Ok(Unresolved);
        }
        let pairs = (0..parameter_count)
            .map_while(|index| actual.get_parameter(index).zip(expected.get_parameter(index)));
        pairs.zip(1..).try_fold(Compatible, |result, ((actual, expected), position)| {
            match self.compare_parameter_types(
                actual.declared_type.as_ref(),
                expected.declared_type.as_ref(),
            ) {
                Incompatible => Err(Mismatch::ParameterType { position }),
                _ if actual.passing_mode != expected.passing_mode => {
                    Err(Mismatch::PassingMode { position })
                }
                own_result => Ok(result.min(own_result)),
            }
        })
    }

    fn compare_parameter_types(
        &self,
        actual: Option<&NormalType>,
        expected: Option<&NormalType>,
    ) -> Compatibility {
        match (actual, expected) {
            (None, _) => (expected.is_none() || self.version >= PhpVersion::V7_2).into(),
            (Some(actual), _) if actual.builtins == TypeSet::MIXED => Compatible,
            (Some(_), None) => Incompatible,
            // PHP 5.2 compares `self` and `parent` as written.
            (Some(actual), Some(expected))
                if self.version < PhpVersion::V5_3 && actual.relative != expected.relative =>
            {
                Incompatible
            }
            (Some(actual), Some(expected)) => self.check_subtype(expected, actual),
        }
    }
}
