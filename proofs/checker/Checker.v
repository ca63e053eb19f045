(* The certificate checker, and the theorem that whatever it accepts is valid. *)
From Coq Require Import ZArith List Lia Bool FMapPositive.
Require Import Statement Polynomials.
Import ListNotations.
Open Scope Z_scope.

Definition label := positive.
Record context := { sizes : ranges; facts : PositiveMap.t fact }.

(* A multiple of the target, less known facts times polynomials, leaves something plainly true. *)
Record combination := { scale : Z; summands : list (label * polynomial) }.

Inductive reason :=
| Combine (c : combination)
(* A multiple of m that lies strictly between -m and m is zero. *)
| Squeeze (m : Z) (multiple above below : combination).

Inductive certificate :=
| Finish (reasons : list reason)
| Derive (name : label) (f : fact) (why : reason) (rest : certificate)
| Narrow (v : variable) (r : range) (above below : combination) (rest : certificate)
(* Proves facts on the side, so that the case splits they need do not multiply. *)
| Lemmas (first : label) (fs : list fact) (proof rest : certificate)
| Cases (v : variable) (pivot : Z) (up_to beyond : certificate).

Definition exceeds (known : ranges) (p : polynomial) (bound : Z) : bool :=
  match range_of known p with Some r => bound <? fst r | None => false end.

Definition divides (m x : Z) : bool := if m =? 0 then x =? 0 else x mod m =? 0.

(* Adds up the summands, provided that [usable] allows each. *)
Fixpoint total (cx : context) (usable : fact -> polynomial -> bool) (ss : list (label * polynomial)) :=
  match ss with
  | [] => Some []
  | (name, factor) :: rest =>
    match PositiveMap.find name (facts cx), total cx usable rest with
    | Some f, Some sum =>
      let p := match f with NonNegative p | Multiple _ p => p end in
      if usable f factor then Some (times factor p ++ sum) else None
    | _, _ => None
    end
  end.

Definition keeps_sign (cx : context) (f : fact) (factor : polynomial) : bool :=
  match f with NonNegative _ => exceeds (sizes cx) factor (-1) | Multiple m _ => m =? 0 end.

Definition keeps_residue (m : Z) (f : fact) (_ : polynomial) : bool :=
  match f with NonNegative _ => false | Multiple n _ => divides m n end.

Definition combines (cx : context) (target : fact) (c : combination) : bool :=
  match target with
  | NonNegative p =>
    match total cx (keeps_sign cx) (summands c) with
    | Some sum => (0 <? scale c) && exceeds (sizes cx) (minus (scaled (scale c) p) sum) (- scale c)
    | None => false
    end
  | Multiple m p =>
    match total cx (keeps_residue m) (summands c) with
    | Some sum => forallb (fun t : term => divides m (fst t)) (normal_form (sizes cx) (minus p sum))
    | None => false
    end
  end.

Definition bounded (cx : context) (p : polynomial) (r : range) (above below : combination) : bool :=
  combines cx (NonNegative (minus p (constant (fst r)))) above &&
  combines cx (NonNegative (minus (constant (snd r)) p)) below.

Definition follows (cx : context) (target : fact) (why : reason) : bool :=
  match why, target with
  | Combine c, _ => combines cx target c
  | Squeeze m multiple above below, Multiple _ p =>
    combines cx (Multiple m p) multiple && bounded cx p (1 - m, m - 1) above below
  | _, _ => false
  end.

Fixpoint all_follow (cx : context) (targets : list fact) (reasons : list reason) : bool :=
  match targets, reasons with
  | [], _ => true
  | target :: targets', why :: reasons' => follows cx target why && all_follow cx targets' reasons'
  | _, [] => false
  end.

Definition with_fact (cx : context) (name : label) (f : fact) :=
  {| sizes := sizes cx; facts := PositiveMap.add name f (facts cx) |}.

Definition with_range (cx : context) (v : variable) (r : range) :=
  {| sizes := PositiveMap.add v r (sizes cx); facts := facts cx |}.

Fixpoint with_facts (cx : context) (first : label) (fs : list fact) : context :=
  match fs with [] => cx | f :: rest => with_facts (with_fact cx first f) (Pos.succ first) rest end.

Fixpoint check (cx : context) (targets : list fact) (c : certificate) : bool :=
  match c with
  | Finish reasons => all_follow cx targets reasons
  | Derive name f why rest => follows cx f why && check (with_fact cx name f) targets rest
  | Narrow v r above below rest =>
    bounded cx (single v) r above below && check (with_range cx v r) targets rest
  | Lemmas first fs proof rest => check cx fs proof && check (with_facts cx first fs) targets rest
  | Cases v pivot up_to beyond =>
    match PositiveMap.find v (sizes cx) with
    | Some r =>
      check (with_range cx v (fst r, pivot)) targets up_to &&
      check (with_range cx v (pivot + 1, snd r)) targets beyond
    | None => false
    end
  end.

(* A step gives first ranges for its results, and an equation that is labelled as its quotient. *)
Definition with_step (cx : context) (s : step) : context :=
  let m := divisor s in
  match range_of (sizes cx) (dividend s) with
  | Some r =>
    if 0 <? m then
      with_fact
        (with_range (with_range cx (quotient s) (fst r / m, snd r / m)) (remainder s) (0, m - 1))
        (quotient s)
        (Multiple 0 (minus (dividend s) (scaled m (single (quotient s)) ++ single (remainder s))))
    else cx
  | None => cx
  end.

Definition empty := {| sizes := PositiveMap.empty _; facts := PositiveMap.empty _ |}.

(* The assumptions are labelled from [first] on. *)
Definition check_goal (g : goal) (first : label) (c : certificate) : bool :=
  let cx := fold_left (fun cx input => with_range cx (fst input) (snd input)) (inputs g) empty in
  check (with_facts (fold_left with_step (steps g) cx) first (assumptions g)) (claims g) c.

Section Soundness.
  Variable value : valuation.

  Definition true_in (cx : context) : Prop :=
    respects value (sizes cx) /\
    forall name f, PositiveMap.find name (facts cx) = Some f -> holds value f.

  Lemma exceeds_sound cx p bound : true_in cx -> exceeds (sizes cx) p bound = true -> bound < eval value p.
  Proof.
    intros [known _]. unfold exceeds. destruct (range_of _ p) eqn:found; [|discriminate].
    apply (range_of_sound value _ known) in found. unfold within in found. lia.
  Qed.

  Lemma divides_sound m x : divides m x = true -> (m | x).
  Proof.
    unfold divides. destruct (Z.eqb_spec m 0); intros H%Z.eqb_eq.
    - subst. reflexivity.
    - now apply Z.mod_divide.
  Qed.

  Lemma total_sound cx usable (P : Z -> Prop) :
    true_in cx -> P 0 -> (forall x y, P x -> P y -> P (x + y)) ->
    (forall f factor, holds value f -> usable f factor = true ->
       P (eval value factor * eval value (match f with NonNegative p | Multiple _ p => p end))) ->
    forall ss sum, total cx usable ss = Some sum -> P (eval value sum).
  Proof.
    intros [_ true_facts] zero closed each. induction ss as [|[name factor] ss IH]; cbn; intros sum.
    - now intros [= <-].
    - destruct (PositiveMap.find name _) as [f|] eqn:found, (total cx usable ss); try discriminate.
      destruct (usable f factor) eqn:allowed; [|discriminate].
      intros [= <-]. autorewrite with eval. eauto.
  Qed.

  Lemma combines_sound cx target c : true_in cx -> combines cx target c = true -> holds value target.
  Proof.
    intros T. destruct target as [p|m p]; cbn [combines holds].
    - destruct (total _ _ _) as [sum|] eqn:added; [|discriminate].
      intros [positive%Z.ltb_lt rest%(exceeds_sound _ _ _ T)]%andb_prop. autorewrite with eval in rest.
      apply (total_sound _ _ (fun x => 0 <= x) T) in added; [nia|lia|lia|].
      intros [q|n q] factor; cbn [holds keeps_sign].
      + intros ? ?%(exceeds_sound _ _ _ T). nia.
      + intros [k ->] ->%Z.eqb_eq. lia.
    - destruct (total _ _ _) as [sum|] eqn:added; [|discriminate]. intros rest.
      apply (total_sound _ _ (Z.divide m) T) in added; auto using Z.divide_0_r, Z.divide_add_r.
      + replace (eval value p) with (eval value (minus p sum) + eval value sum)
          by (autorewrite with eval; ring).
        apply Z.divide_add_r; [|exact added]. rewrite <- (eval_normal_form value _ (proj1 T)).
        induction (normal_form _ _) as [|[d n] terms IH]; cbn in *; [apply Z.divide_0_r|].
        apply andb_prop in rest as [?%divides_sound ?]. auto using Z.divide_add_r, Z.divide_mul_l.
      + intros [q|n q] factor; cbn; [discriminate|]. intros ? ?%divides_sound.
        eauto using Z.divide_mul_r, Z.divide_trans.
  Qed.

  Lemma bounded_sound cx p r above below :
    true_in cx -> bounded cx p r above below = true -> within (eval value p) r.
  Proof.
    intros T [low%(combines_sound _ _ _ T) high%(combines_sound _ _ _ T)]%andb_prop.
    cbn [holds] in *. autorewrite with eval in *. unfold within. lia.
  Qed.

  Lemma follows_sound cx target why : true_in cx -> follows cx target why = true -> holds value target.
  Proof.
    intros T. destruct why as [c|m multiple above below]; [now apply combines_sound|].
    destruct target as [p|n p]; [discriminate|].
    intros [[k is_multiple]%(combines_sound _ _ _ T) small%(bounded_sound _ _ _ _ _ T)]%andb_prop.
    unfold within in small. cbn [fst snd] in small. exists 0.
    assert (k = 0) by nia. subst k. lia.
  Qed.

  Lemma with_fact_true cx name f : true_in cx -> holds value f -> true_in (with_fact cx name f).
  Proof.
    intros [known others] new. split; [exact known|]. intros n g. cbn.
    rewrite PositiveMapAdditionalFacts.gsspec. destruct (PositiveMap.E.eq_dec n name); [congruence|eauto].
  Qed.

  Lemma with_range_true cx v r : true_in cx -> within (value v) r -> true_in (with_range cx v r).
  Proof.
    intros [known others] new. split; [|exact others]. intros u s. cbn.
    rewrite PositiveMapAdditionalFacts.gsspec. destruct (PositiveMap.E.eq_dec u v); [congruence|eauto].
  Qed.

  Lemma with_facts_true fs :
    Forall (holds value) fs -> forall cx first, true_in cx -> true_in (with_facts cx first fs).
  Proof. induction 1; cbn; auto using with_fact_true. Qed.

  Lemma check_sound c :
    forall cx targets, true_in cx -> check cx targets c = true -> Forall (holds value) targets.
  Proof.
    induction c; intros cx targets T; cbn [check].
    - revert reasons. induction targets; [constructor|]. intros [|why reasons]; [discriminate|].
      intros [? ?]%andb_prop. eauto using follows_sound.
    - intros [? ?]%andb_prop. eauto using with_fact_true, follows_sound.
    - intros [size%(bounded_sound _ _ _ _ _ T) ?]%andb_prop. rewrite eval_single in size.
      eauto using with_range_true.
    - intros [lemmas%(IHc1 _ _ T) rest]%andb_prop. revert rest. apply IHc2. now apply with_facts_true.
    - destruct (PositiveMap.find v _) eqn:found; [|discriminate]. apply T in found.
      intros [up_to beyond]%andb_prop.
      destruct (Z_le_gt_dec (value v) pivot); [revert up_to; apply IHc1|revert beyond; apply IHc2];
        apply with_range_true; auto; unfold within in *; cbn; lia.
  Qed.

  Lemma with_step_true cx s : true_in cx -> performed value s -> true_in (with_step cx s).
  Proof.
    intros T [q r]. unfold with_step. destruct (range_of _ _) as [size|] eqn:found; [|exact T].
    destruct (Z.ltb_spec 0 (divisor s)) as [positive|]; [|exact T].
    apply (range_of_sound value _ (proj1 T)) in found as [low high].
    pose proof (Z.mod_pos_bound (eval value (dividend s)) _ positive).
    pose proof (Z.div_mod (eval value (dividend s)) (divisor s)).
    apply with_fact_true; [repeat apply with_range_true; auto|].
    - rewrite q. split; now apply Z.div_le_mono.
    - unfold within. cbn. lia.
    - exists 0. autorewrite with eval. rewrite q, r. lia.
  Qed.

  Lemma fold_true {A} (add : context -> A -> context) (P : A -> Prop) items :
    (forall cx x, true_in cx -> P x -> true_in (add cx x)) ->
    Forall P items -> forall cx, true_in cx -> true_in (fold_left add items cx).
  Proof. induction 2; cbn; auto. Qed.
End Soundness.

Theorem check_goal_sound g first c : check_goal g first c = true -> valid g.
Proof.
  intros accepted value in_range assumed run. revert accepted. apply check_sound.
  apply with_facts_true; [exact assumed|].
  eapply fold_true; [apply with_step_true|exact run|].
  eapply fold_true; [|exact in_range|]; [intros; now apply with_range_true|].
  split; intros ? ?; cbn; rewrite PositiveMap.gempty; discriminate.
Qed.
