(* Arithmetic, normal forms and interval bounds for polynomials, each proved to respect [eval]. *)
From Coq Require Import ZArith List Lia FMapPositive.
Require Import Statement.
Import ListNotations.
Open Scope Z_scope.

Definition constant (c : Z) : polynomial := [(c, [])].
Definition single (v : variable) : polynomial := [(1, [v])].
Definition times_term (t : term) (p : polynomial) : polynomial :=
  map (fun u : term => (fst t * fst u, snd t ++ snd u)) p.
Definition times (p q : polynomial) : polynomial := flat_map (fun t => times_term t q) p.
Definition scaled (c : Z) : polynomial -> polynomial := times_term (c, []).
Definition minus (p q : polynomial) : polynomial := p ++ scaled (-1) q.

Section Evaluation.
  Variable value : valuation.

  Lemma eval_constant c : eval value (constant c) = c.
  Proof. cbn -[Z.mul]. ring. Qed.

  Lemma eval_single v : eval value (single v) = value v.
  Proof. cbn -[Z.mul]. ring. Qed.

  Lemma eval_app p q : eval value (p ++ q) = eval value p + eval value q.
  Proof. induction p as [|[c m] p IH]; cbn; lia. Qed.

  Lemma product_app m n : product value (m ++ n) = product value m * product value n.
  Proof. induction m as [|v m IH]; cbn -[Z.mul]; [|rewrite IH]; ring. Qed.

  Lemma eval_times_term c m p : eval value (times_term (c, m) p) = c * product value m * eval value p.
  Proof.
    unfold times_term. induction p as [|[d n] p IH]; cbn in *; [|rewrite IH, product_app]; ring.
  Qed.

  Lemma eval_times p q : eval value (times p q) = eval value p * eval value q.
  Proof.
    unfold times. induction p as [|[c m] p IH]; cbn [flat_map eval]; [reflexivity|].
    rewrite eval_app, eval_times_term, IH. ring.
  Qed.

  Lemma eval_scaled c p : eval value (scaled c p) = c * eval value p.
  Proof. unfold scaled. rewrite eval_times_term. cbn. ring. Qed.

  Lemma eval_minus p q : eval value (minus p q) = eval value p - eval value q.
  Proof. unfold minus. rewrite eval_app, eval_scaled. ring. Qed.
End Evaluation.

#[export] Hint Rewrite eval_minus eval_app eval_times eval_scaled eval_constant eval_single : eval.

(* What is known of each variable's size. *)
Definition ranges := PositiveMap.t range.
Definition respects (value : valuation) (known : ranges) : Prop :=
  forall v r, PositiveMap.find v known = Some r -> within (value v) r.

Fixpoint insert (v : variable) (m : list variable) : list variable :=
  match m with
  | u :: rest => if (u <? v)%positive then u :: insert v rest else v :: m
  | [] => [v]
  end.

(* Sorts a term's variables, and replaces those whose value is known. *)
Fixpoint tidy (known : ranges) (c : Z) (m : list variable) : term :=
  match m with
  | [] => (c, [])
  | v :: rest =>
    let (d, n) := tidy known c rest in
    match PositiveMap.find v known with
    | Some (low, high) => if low =? high then (d * low, n) else (d, insert v n)
    | None => (d, insert v n)
    end
  end.

Fixpoint compare (m n : list variable) : comparison :=
  match m, n with
  | [], [] => Eq
  | [], _ => Lt
  | _, [] => Gt
  | u :: m', v :: n' => match (u ?= v)%positive with Eq => compare m' n' | order => order end
  end.

Fixpoint merge (p : polynomial) : polynomial -> polynomial :=
  match p with
  | [] => fun q => q
  | (c, m) :: p' =>
    fix merge_p (q : polynomial) : polynomial :=
      match q with
      | [] => p
      | (d, n) :: q' =>
        match compare m n with
        | Lt => (c, m) :: merge p' q
        | Gt => (d, n) :: merge_p q'
        | Eq => if c + d =? 0 then merge p' q' else (c + d, m) :: merge p' q'
        end
      end
  end.

Fixpoint merge_neighbours (ps : list polynomial) : list polynomial :=
  match ps with p :: q :: rest => merge p q :: merge_neighbours rest | _ => ps end.

Fixpoint merge_all (rounds : nat) (ps : list polynomial) : polynomial :=
  match rounds, ps with
  | S fewer, _ :: _ :: _ => merge_all fewer (merge_neighbours ps)
  | _, _ => concat ps
  end.

Definition normal_form (known : ranges) (p : polynomial) : polynomial :=
  merge_all 32 (map (fun t : term => [tidy known (fst t) (snd t)]) p).

Definition range_times (a b : range) : range :=
  let (p, q) := (fst a * fst b, fst a * snd b) in
  let (r, s) := (snd a * fst b, snd a * snd b) in
  (Z.min (Z.min p q) (Z.min r s), Z.max (Z.max p q) (Z.max r s)).

Fixpoint term_range (known : ranges) (c : Z) (m : list variable) : option range :=
  match m with
  | [] => Some (c, c)
  | v :: rest =>
    match PositiveMap.find v known, term_range known c rest with
    | Some a, Some b => Some (range_times a b)
    | _, _ => None
    end
  end.

Fixpoint sum_range (known : ranges) (p : polynomial) : option range :=
  match p with
  | [] => Some (0, 0)
  | (c, m) :: rest =>
    match term_range known c m, sum_range known rest with
    | Some a, Some b => Some (fst a + fst b, snd a + snd b)
    | _, _ => None
    end
  end.

Definition range_of (known : ranges) (p : polynomial) := sum_range known (normal_form known p).

Section Soundness.
  Variables (value : valuation) (known : ranges).
  Hypothesis known_is_true : respects value known.

  Lemma product_insert v m : product value (insert v m) = value v * product value m.
  Proof.
    induction m as [|u m IH]; cbn; [reflexivity|].
    destruct (u <? v)%positive; cbn; [rewrite IH|]; ring.
  Qed.

  Lemma eval_tidy c m : eval value [tidy known c m] = c * product value m.
  Proof.
    induction m as [|v m IH]; cbn [tidy product]; [cbn; ring|].
    destruct (tidy known c m) as [d n]. cbn in IH.
    assert (kept : eval value [(d, insert v n)] = c * (value v * product value m))
      by (cbn; rewrite product_insert; transitivity (value v * (d * product value n + 0)); [|rewrite IH]; ring).
    destruct (PositiveMap.find v known) as [[low high]|] eqn:found; [|exact kept].
    destruct (Z.eqb_spec low high); [|exact kept].
    apply known_is_true in found. unfold within in found. cbn in *.
    replace (value v) with low by lia.
    transitivity (low * (d * product value n + 0)); [|rewrite IH]; ring.
  Qed.

  Lemma compare_eq m : forall n, compare m n = Eq -> m = n.
  Proof.
    induction m as [|u m IH]; intros [|v n]; cbn; try congruence.
    destruct (Pos.compare_spec u v); try congruence. intros same%IH. congruence.
  Qed.

  Lemma eval_merge p : forall q, eval value (merge p q) = eval value p + eval value q.
  Proof.
    induction p as [|[c m] p IHp]; [reflexivity|].
    induction q as [|[d n] q IHq]; [cbn; ring|].
    cbn [merge] in *. destruct (compare m n) eqn:order.
    - apply compare_eq in order as <-.
      destruct (Z.eqb_spec (c + d) 0); cbn [eval]; rewrite IHp; nia.
    - cbn [eval]. rewrite IHp. cbn [eval]. ring.
    - cbn [eval] in *. rewrite IHq. ring.
  Qed.

  Lemma eval_merge_neighbours :
    forall ps, eval value (concat (merge_neighbours ps)) = eval value (concat ps).
  Proof.
    fix IH 1. intros [|p [|q rest]]; try reflexivity.
    cbn [merge_neighbours concat]. rewrite !eval_app, eval_merge, IH. ring.
  Qed.

  Lemma eval_merge_all rounds : forall ps, eval value (merge_all rounds ps) = eval value (concat ps).
  Proof.
    induction rounds as [|fewer IH]; intros [|p [|q rest]]; try reflexivity.
    cbn [merge_all]. rewrite IH. apply eval_merge_neighbours.
  Qed.

  Lemma eval_normal_form p : eval value (normal_form known p) = eval value p.
  Proof.
    unfold normal_form. rewrite eval_merge_all.
    induction p as [|[c m] p IH]; [reflexivity|].
    cbn [map concat fst snd]. rewrite eval_app, eval_tidy. cbn [eval]. f_equal. exact IH.
  Qed.

  Lemma between_ends low x high y :
    low <= x <= high -> low * y <= x * y <= high * y \/ high * y <= x * y <= low * y.
  Proof. intros. destruct (Z_le_gt_dec 0 y); [left|right]; nia. Qed.

  Lemma within_times x y a b : within x a -> within y b -> within (x * y) (range_times a b).
  Proof.
    destruct a as [a0 a1], b as [b0 b1]. unfold within. cbn. intros Hx Hy.
    pose proof (between_ends _ _ _ y Hx).
    pose proof (between_ends _ _ _ a0 Hy). pose proof (between_ends _ _ _ a1 Hy). lia.
  Qed.

  Lemma term_range_sound c m : forall r, term_range known c m = Some r -> within (c * product value m) r.
  Proof.
    induction m as [|v m IH]; cbn [term_range product]; intros r.
    - intros [= <-]. unfold within. cbn. lia.
    - destruct (PositiveMap.find v known) eqn:found, (term_range known c m); try discriminate.
      intros [= <-]. rewrite Z.mul_shuffle3. apply within_times; auto.
  Qed.

  Lemma range_of_sound p r : range_of known p = Some r -> within (eval value p) r.
  Proof.
    unfold range_of. rewrite <- (eval_normal_form p). revert r.
    induction (normal_form known p) as [|[c m] rest IH]; cbn [sum_range eval]; intros r.
    - intros [= <-]. unfold within. cbn. lia.
    - destruct (term_range known c m) eqn:first, (sum_range known rest); try discriminate.
      intros [= <-]. apply term_range_sound in first. specialize (IH _ eq_refl).
      unfold within in *. cbn. lia.
  Qed.
End Soundness.
