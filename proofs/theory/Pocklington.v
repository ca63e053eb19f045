(* Pocklington's criterion for primality, and a checker for chains of its certificates. *)
From Coq Require Import ZArith Znumtheory Zpow_facts List Bool Lia.
Require Import Fermat.
Open Scope Z_scope.

Lemma prime_divisor n : 1 < n -> exists r, prime r /\ (r | n).
Proof.
  intros N. assert (H : 0 <= n) by lia. revert N. pattern n. apply Z_lt_induction; trivial.
  clear. intros n IH N. destruct (prime_dec n) as [P | P].
  - exists n. auto using Z.divide_refl.
  - destruct (not_prime_divide n N P) as (m & M & D). destruct (IH m) as (r & R & E); try lia.
    exists r. eauto using Z.divide_trans.
Qed.

Lemma no_small_divisor n bound :
  1 < n < bound * bound -> 0 <= bound -> (forall r, prime r -> (r | n) -> bound <= r) -> prime n.
Proof.
  intros N B H. destruct (prime_dec n) as [P | P]; trivial.
  assert (large : forall m, 1 < m -> (m | n) -> bound <= m).
  { intros m M D. destruct (prime_divisor m M) as (r & R & E).
    specialize (H r R (Z.divide_trans _ _ _ E D)). apply Z.divide_pos_le in E; lia. }
  destruct (not_prime_divide n) as (m & M & k & E); try tauto.
  assert (bound <= m) by (apply large; [lia | now exists k]).
  assert (bound <= k) by (apply large; [nia | exists m; lia]). nia.
Qed.

Definition trial_division n :=
  (1 <? n) && forallb (fun r => (r =? 1) || negb (n mod r =? 0)) (down_from (Z.to_nat (Z.sqrt n))).

Lemma trial_division_sound n : trial_division n = true -> prime n.
Proof.
  intros [N%Z.ltb_lt H]%andb_prop. rewrite forallb_forall in H.
  pose proof (Z.sqrt_spec n) as S. pose proof (Z.sqrt_nonneg n). cbv zeta in S.
  apply (no_small_divisor n (Z.succ (Z.sqrt n))); try lia.
  intros r R%prime_ge_2 D%Zdivide_mod. apply Z.le_succ_l, Z.nle_gt. intros small.
  specialize (H r). rewrite in_down_from, D, orb_false_r, Z.eqb_eq in H. lia.
Qed.

(* An element of prime order q exists modulo r only if q divides r - 1. *)
Lemma order_divides r q b :
  prime r -> prime q -> b ^ q mod r = 1 -> b mod r <> 1 -> (q | r - 1).
Proof.
  intros R Q E not_one. pose proof (prime_ge_2 r R). pose proof (prime_ge_2 q Q).
  destruct (Zdivide_dec q (r - 1)) as [D | D]; trivial. contradict not_one.
  assert (F : b ^ (r - 1) mod r = 1).
  { apply fermat; trivial. intros Z%Zdivide_mod.
    rewrite Zpower_mod, Z, Z.pow_0_l, Zmod_0_l in E; lia. }
  assert (one : forall e k, 0 <= e -> 0 <= k -> b ^ e mod r = 1 -> b ^ (e * k) mod r = 1).
  { intros e k ? ? O. rewrite Z.pow_mul_r, Zpower_mod, O, Z.pow_1_l, Z.mod_1_l; lia. }
  destruct (rel_prime_bezout _ _ (prime_rel_prime q Q _ D)) as [u v bezout].
  assert (exists t, 0 <= u + t * (r - 1) /\ 0 <= t * q - v) as (t & U & V).
  { exists (Z.abs u + Z.abs v). clear bezout E F one. nia. }
  rewrite <- (one q (u + t * (r - 1))) by (trivial; lia).
  replace (q * _) with (Z.succ ((r - 1) * (t * q - v))) by lia.
  rewrite Z.pow_succ_r, <- Zmult_mod_idemp_r, one, Z.mul_1_r;
    trivial; try apply Z.mul_nonneg_nonneg; lia.
Qed.

(* [c] is a power of the witness, whose exponent is (n - 1) over the product of the factors.
   Sharing it saves most of each exponentiation. *)
Definition has_order n c total q :=
  let b := Zpow_mod c (total / q) n in (Zpow_mod b q n =? 1) && (Z.gcd (b - 1) n =? 1).

Lemma has_order_sound n c total q r :
  1 < n -> prime q -> prime r -> (r | n) -> has_order n c total q = true -> (q | r - 1).
Proof.
  unfold has_order. generalize (Zpow_mod c (total / q) n).
  intros b N Q R D [E%Z.eqb_eq G%Z.eqb_eq]%andb_prop. pose proof (prime_ge_2 r R).
  rewrite Zpow_mod_correct in E by lia. apply (order_divides r q b); trivial.
  - rewrite (Zmod_div_mod r n), E, Z.mod_1_l; trivial; lia.
  - intros O. rewrite <- (Z.mod_1_l r) in O by lia. apply equal_residues in O; [| lia].
    pose proof (Z.gcd_greatest _ _ _ O D) as one. rewrite G in one.
    apply small_multiple in one; lia.
Qed.

Fixpoint coprime (factors : list Z) :=
  match factors with nil => true | q :: rest => (Z.gcd q (product rest) =? 1) && coprime rest end.

Lemma product_divides factors m :
  coprime factors = true -> (forall q, In q factors -> (q | m)) -> (product factors | m).
Proof.
  induction factors as [| q rest IH]; [intros; apply Z.divide_1_l |].
  intros [G%Z.eqb_eq C]%andb_prop H. destruct IH as [k ->]; auto using in_cons.
  apply Z.mul_divide_mono_r, (Z.gauss q (product rest)); trivial.
  rewrite Z.mul_comm. auto using in_eq.
Qed.

(* A number, a witness, and distinct prime factors of n - 1 whose product passes the root of n. *)
Definition certificate := (Z * Z * list Z)%type.

Definition pocklington '((n, a, factors) : certificate) :=
  let total := product factors in
  (1 <? n) && (0 <? total) && (n <? total * total) && coprime factors
  && forallb (has_order n (Zpow_mod a ((n - 1) / total) n) total) factors.

Lemma pocklington_sound n a factors :
  (forall q, In q factors -> prime q) -> pocklington (n, a, factors) = true -> prime n.
Proof.
  unfold pocklington. rewrite !andb_true_iff, !Z.ltb_lt, forallb_forall.
  intros P ((((N & T) & S) & C) & H). apply (no_small_divisor n (product factors)); try lia.
  intros r R D. pose proof (prime_ge_2 r R).
  enough (product factors <= r - 1) by lia. apply Z.divide_pos_le; [lia |].
  apply product_divides; eauto using has_order_sound.
Qed.

(* Each factor is small, or has its own certificate further down the chain. *)
Fixpoint certified (chain : list certificate) (n : Z) : bool :=
  match chain with
  | nil => trial_division n
  | (m, a, factors) :: rest =>
      if m =? n then pocklington (n, a, factors) && forallb (certified rest) factors
      else certified rest n
  end.

Theorem certified_sound chain : forall n, certified chain n = true -> prime n.
Proof.
  induction chain as [| [[m a] factors] rest IH]; [exact trial_division_sound |].
  intros n. cbn [certified]. destruct (m =? n); [| apply IH].
  intros [P F]%andb_prop. rewrite forallb_forall in F. eauto using pocklington_sound.
Qed.
