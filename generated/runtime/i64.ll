; Generated from the runtime library's spec by `cargo xtask regen`. Do not edit.

define double @__adddf3(double %v0, double %v1) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = bitcast double %v1 to i64
  %t3 = and i64 %t1, 9223372036854775807
  %t4 = sub i64 %t3, 1
  %t5 = icmp uge i64 %t4, 9218868437227405311
  %t6 = and i64 %t2, 9223372036854775807
  %t7 = sub i64 %t6, 1
  %t8 = icmp uge i64 %t7, 9218868437227405311
  %t9 = or i1 %t5, %t8
  br i1 %t9, label %b1, label %b2
b1:
  %t10 = icmp ult i64 9218868437227405312, %t3
  %t11 = icmp ult i64 9218868437227405312, %t6
  %t12 = or i1 %t10, %t11
  br i1 %t12, label %b3, label %b4
b2:
  %t13 = icmp ult i64 %t3, %t6
  br i1 %t13, label %b9, label %b10
b3:
  %t14 = select i1 %t10, i64 %t1, i64 %t2
  %t15 = or i64 %t14, 2251799813685248
  %t16 = bitcast i64 %t15 to double
  ret double %t16
b4:
  %t17 = icmp eq i64 %t3, 9218868437227405312
  %t18 = xor i64 %t1, %t2
  %t19 = icmp eq i64 %t18, -9223372036854775808
  %t20 = and i1 %t17, %t19
  br i1 %t20, label %b5, label %b6
b5:
  %t21 = bitcast i64 9221120237041090560 to double
  ret double %t21
b6:
  %t22 = icmp eq i64 %t3, 0
  %t23 = icmp eq i64 %t6, 0
  %t24 = and i1 %t22, %t23
  br i1 %t24, label %b7, label %b8
b7:
  %t25 = and i64 %t1, %t2
  %t26 = bitcast i64 %t25 to double
  ret double %t26
b8:
  %t27 = or i1 %t17, %t23
  %t28 = select i1 %t27, i64 %t1, i64 %t2
  %t29 = bitcast i64 %t28 to double
  ret double %t29
b9:
  br label %b11
b10:
  br label %b11
b11:
  %v2 = phi i64 [%t2, %b9], [%t1, %b10]
  %v3 = phi i64 [%t1, %b9], [%t2, %b10]
  %v4 = call signext i32 @exponent_f64(i64 %v2)
  %v5 = call i64 @significand_f64(i64 %v2)
  %v6 = call i64 @significand_f64(i64 %v3)
  %v7 = call signext i32 @exponent_f64(i64 %v3)
  %t30 = sub i32 %v4, %v7
  %v8 = call i64 @shift_sticky_i64(i64 %v6, i32 signext %t30)
  %t31 = xor i64 %v2, %v3
  %t32 = icmp slt i64 %t31, 0
  %t33 = xor i1 %t32, true
  br i1 %t33, label %b12, label %b13
b12:
  %t34 = icmp slt i64 %v2, 0
  %t35 = add i64 %v5, %v8
  %v9 = call double @nearest_f64_i64(i1 %t34, i64 %t35, i32 signext %v4)
  ret double %v9
b13:
  %t36 = icmp eq i64 %v5, %v8
  br i1 %t36, label %b14, label %b15
b14:
  %t37 = bitcast i64 0 to double
  ret double %t37
b15:
  %t38 = icmp slt i64 %v2, 0
  %t39 = sub i64 %v5, %v8
  %v10 = call double @nearest_f64_i64(i1 %t38, i64 %t39, i32 signext %v4)
  ret double %v10
}

define float @__addsf3(float %v0, float %v1) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = bitcast float %v1 to i32
  %t3 = and i32 %t1, 2147483647
  %t4 = sub i32 %t3, 1
  %t5 = icmp uge i32 %t4, 2139095039
  %t6 = and i32 %t2, 2147483647
  %t7 = sub i32 %t6, 1
  %t8 = icmp uge i32 %t7, 2139095039
  %t9 = or i1 %t5, %t8
  br i1 %t9, label %b1, label %b2
b1:
  %t10 = icmp ult i32 2139095040, %t3
  %t11 = icmp ult i32 2139095040, %t6
  %t12 = or i1 %t10, %t11
  br i1 %t12, label %b3, label %b4
b2:
  %t13 = icmp ult i32 %t3, %t6
  br i1 %t13, label %b9, label %b10
b3:
  %t14 = select i1 %t10, i32 %t1, i32 %t2
  %t15 = or i32 %t14, 4194304
  %t16 = bitcast i32 %t15 to float
  ret float %t16
b4:
  %t17 = icmp eq i32 %t3, 2139095040
  %t18 = xor i32 %t1, %t2
  %t19 = icmp eq i32 %t18, -2147483648
  %t20 = and i1 %t17, %t19
  br i1 %t20, label %b5, label %b6
b5:
  %t21 = bitcast i32 2143289344 to float
  ret float %t21
b6:
  %t22 = icmp eq i32 %t3, 0
  %t23 = icmp eq i32 %t6, 0
  %t24 = and i1 %t22, %t23
  br i1 %t24, label %b7, label %b8
b7:
  %t25 = and i32 %t1, %t2
  %t26 = bitcast i32 %t25 to float
  ret float %t26
b8:
  %t27 = or i1 %t17, %t23
  %t28 = select i1 %t27, i32 %t1, i32 %t2
  %t29 = bitcast i32 %t28 to float
  ret float %t29
b9:
  br label %b11
b10:
  br label %b11
b11:
  %v2 = phi i32 [%t2, %b9], [%t1, %b10]
  %v3 = phi i32 [%t1, %b9], [%t2, %b10]
  %v4 = call signext i32 @exponent_f32(i32 signext %v2)
  %v5 = call signext i32 @significand_f32(i32 signext %v2)
  %v6 = call signext i32 @significand_f32(i32 signext %v3)
  %v7 = call signext i32 @exponent_f32(i32 signext %v3)
  %t30 = sub i32 %v4, %v7
  %v8 = call signext i32 @shift_sticky_i32(i32 signext %v6, i32 signext %t30)
  %t31 = xor i32 %v2, %v3
  %t32 = icmp slt i32 %t31, 0
  %t33 = xor i1 %t32, true
  br i1 %t33, label %b12, label %b13
b12:
  %t34 = icmp slt i32 %v2, 0
  %t35 = add i32 %v5, %v8
  %v9 = call float @nearest_f32_i32(i1 %t34, i32 signext %t35, i32 signext %v4)
  ret float %v9
b13:
  %t36 = icmp eq i32 %v5, %v8
  br i1 %t36, label %b14, label %b15
b14:
  %t37 = bitcast i32 0 to float
  ret float %t37
b15:
  %t38 = icmp slt i32 %v2, 0
  %t39 = sub i32 %v5, %v8
  %v10 = call float @nearest_f32_i32(i1 %t38, i32 signext %t39, i32 signext %v4)
  ret float %v10
}

define fp128 @__addtf3(fp128 %v0, fp128 %v1) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = bitcast fp128 %v1 to i128
  %t3 = sub i128 128, 1
  %t4 = shl i128 1, %t3
  %t5 = xor i128 %t4, -1
  %t6 = and i128 %t1, %t5
  %t7 = sub i128 %t6, 1
  %t8 = shl i128 1, 112
  %t9 = sub i128 %t4, %t8
  %t10 = sub i128 %t9, 1
  %t11 = icmp uge i128 %t7, %t10
  %t12 = and i128 %t2, %t5
  %t13 = sub i128 %t12, 1
  %t14 = icmp uge i128 %t13, %t10
  %t15 = or i1 %t11, %t14
  br i1 %t15, label %b1, label %b2
b1:
  %t16 = icmp ult i128 %t9, %t6
  %t17 = icmp ult i128 %t9, %t12
  %t18 = or i1 %t16, %t17
  br i1 %t18, label %b3, label %b4
b2:
  %t19 = icmp ult i128 %t6, %t12
  br i1 %t19, label %b9, label %b10
b3:
  %t20 = select i1 %t16, i128 %t1, i128 %t2
  %t21 = sub i128 112, 1
  %t22 = shl i128 1, %t21
  %t23 = or i128 %t20, %t22
  %t24 = bitcast i128 %t23 to fp128
  ret fp128 %t24
b4:
  %t25 = icmp eq i128 %t6, %t9
  %t26 = xor i128 %t1, %t2
  %t27 = icmp eq i128 %t26, %t4
  %t28 = and i1 %t25, %t27
  br i1 %t28, label %b5, label %b6
b5:
  %t29 = sub i128 112, 1
  %t30 = shl i128 1, %t29
  %t31 = or i128 %t9, %t30
  %t32 = bitcast i128 %t31 to fp128
  ret fp128 %t32
b6:
  %t33 = icmp eq i128 %t6, 0
  %t34 = icmp eq i128 %t12, 0
  %t35 = and i1 %t33, %t34
  br i1 %t35, label %b7, label %b8
b7:
  %t36 = and i128 %t1, %t2
  %t37 = bitcast i128 %t36 to fp128
  ret fp128 %t37
b8:
  %t38 = or i1 %t25, %t34
  %t39 = select i1 %t38, i128 %t1, i128 %t2
  %t40 = bitcast i128 %t39 to fp128
  ret fp128 %t40
b9:
  br label %b11
b10:
  br label %b11
b11:
  %v2 = phi i128 [%t2, %b9], [%t1, %b10]
  %v3 = phi i128 [%t1, %b9], [%t2, %b10]
  %v4 = call signext i32 @exponent_f128(i128 %v2)
  %v5 = call i128 @significand_f128(i128 %v2)
  %v6 = call i128 @significand_f128(i128 %v3)
  %v7 = call signext i32 @exponent_f128(i128 %v3)
  %t41 = sub i32 %v4, %v7
  %v8 = call i128 @shift_sticky_i128(i128 %v6, i32 signext %t41)
  %t42 = xor i128 %v2, %v3
  %t43 = icmp slt i128 %t42, 0
  %t44 = xor i1 %t43, true
  br i1 %t44, label %b12, label %b13
b12:
  %t45 = icmp slt i128 %v2, 0
  %t46 = add i128 %v5, %v8
  %v9 = call fp128 @nearest_f128_i128(i1 %t45, i128 %t46, i32 signext %v4)
  ret fp128 %v9
b13:
  %t47 = icmp eq i128 %v5, %v8
  br i1 %t47, label %b14, label %b15
b14:
  %t48 = bitcast i128 0 to fp128
  ret fp128 %t48
b15:
  %t49 = icmp slt i128 %v2, 0
  %t50 = sub i128 %v5, %v8
  %v10 = call fp128 @nearest_f128_i128(i1 %t49, i128 %t50, i32 signext %v4)
  ret fp128 %v10
}

define i64 @__ashldi3(i64 %v0, i32 signext %v1) nounwind {
b0:
  %t1 = zext i32 %v1 to i64
  %t2 = shl i64 %v0, %t1
  ret i64 %t2
}

define signext i32 @__ashlsi3(i32 signext %v0, i32 signext %v1) nounwind {
b0:
  %t1 = shl i32 %v0, %v1
  ret i32 %t1
}

define i128 @__ashlti3(i128 %v0, i32 signext %v1) nounwind {
b0:
  %t1 = zext i32 %v1 to i128
  %t2 = shl i128 %v0, %t1
  ret i128 %t2
}

define i64 @__ashrdi3(i64 %v0, i32 signext %v1) nounwind {
b0:
  %t1 = zext i32 %v1 to i64
  %t2 = ashr i64 %v0, %t1
  ret i64 %t2
}

define signext i32 @__ashrsi3(i32 signext %v0, i32 signext %v1) nounwind {
b0:
  %t1 = ashr i32 %v0, %v1
  ret i32 %t1
}

define i128 @__ashrti3(i128 %v0, i32 signext %v1) nounwind {
b0:
  %t1 = zext i32 %v1 to i128
  %t2 = ashr i128 %v0, %t1
  ret i128 %t2
}

define double @__divdf3(double %v0, double %v1) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = bitcast double %v1 to i64
  %t3 = and i64 %t1, 9223372036854775807
  %t4 = sub i64 %t3, 1
  %t5 = icmp uge i64 %t4, 9218868437227405311
  %t6 = and i64 %t2, 9223372036854775807
  %t7 = sub i64 %t6, 1
  %t8 = icmp uge i64 %t7, 9218868437227405311
  %t9 = or i1 %t5, %t8
  br i1 %t9, label %b1, label %b2
b1:
  %t10 = icmp ult i64 9218868437227405312, %t3
  %t11 = icmp ult i64 9218868437227405312, %t6
  %t12 = or i1 %t10, %t11
  br i1 %t12, label %b3, label %b4
b2:
  %v2 = call i64 @significand_f64(i64 %t1)
  %v3 = call i64 @significand_f64(i64 %t2)
  br label %b7
b3:
  %t13 = select i1 %t10, i64 %t1, i64 %t2
  %t14 = or i64 %t13, 2251799813685248
  %t15 = bitcast i64 %t14 to double
  ret double %t15
b4:
  %t16 = icmp eq i64 %t3, %t6
  br i1 %t16, label %b5, label %b6
b5:
  %t17 = bitcast i64 9221120237041090560 to double
  ret double %t17
b6:
  %t18 = icmp eq i64 %t3, 9218868437227405312
  %t19 = icmp eq i64 %t6, 0
  %t20 = or i1 %t18, %t19
  %t21 = xor i64 %t1, %t2
  %t22 = and i64 %t21, -9223372036854775808
  %t23 = or i64 %t22, 9218868437227405312
  %t24 = select i1 %t20, i64 %t23, i64 %t22
  %t25 = bitcast i64 %t24 to double
  ret double %t25
b7:
  %v4 = phi i64 [%v2, %b2], [%t39, %b12]
  %v5 = phi i64 [0, %b2], [%v8, %b12]
  %v6 = phi i64 [55, %b2], [%t40, %b12]
  %t26 = icmp ne i64 %v6, 0
  br i1 %t26, label %b8, label %b9
b8:
  %t27 = shl i64 %v5, 1
  %t28 = icmp uge i64 %v4, %v3
  br i1 %t28, label %b10, label %b11
b9:
  %t29 = shl i64 %v5, 9
  %t30 = icmp ne i64 %v4, 0
  %t31 = zext i1 %t30 to i64
  %t32 = or i64 %t29, %t31
  %v9 = call signext i32 @exponent_f64(i64 %t1)
  %v10 = call signext i32 @exponent_f64(i64 %t2)
  %t33 = xor i64 %t1, %t2
  %t34 = icmp slt i64 %t33, 0
  %t35 = sub i32 %v9, %v10
  %t36 = sub i32 %t35, 63
  %v11 = call double @nearest_f64_i64(i1 %t34, i64 %t32, i32 signext %t36)
  ret double %v11
b10:
  %t37 = sub i64 %v4, %v3
  %t38 = or i64 %t27, 1
  br label %b12
b11:
  br label %b12
b12:
  %v7 = phi i64 [%t37, %b10], [%v4, %b11]
  %v8 = phi i64 [%t38, %b10], [%t27, %b11]
  %t39 = shl i64 %v7, 1
  %t40 = sub i64 %v6, 1
  br label %b7
}

define i64 @__divdi3(i64 %v0, i64 %v1) nounwind {
b0:
  %t1 = icmp slt i64 %v0, 0
  %t2 = sub i64 0, %v0
  %t3 = select i1 %t1, i64 %t2, i64 %v0
  %t4 = icmp slt i64 %v1, 0
  %t5 = sub i64 0, %v1
  %t6 = select i1 %t4, i64 %t5, i64 %v1
  %v2 = call i64 @divide_i64(i64 %t3, i64 %t6, i1 false)
  %t7 = xor i64 %v0, %v1
  %t8 = icmp slt i64 %t7, 0
  %t9 = sub i64 0, %v2
  %t10 = select i1 %t8, i64 %t9, i64 %v2
  ret i64 %t10
}

define float @__divsf3(float %v0, float %v1) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = bitcast float %v1 to i32
  %t3 = and i32 %t1, 2147483647
  %t4 = sub i32 %t3, 1
  %t5 = icmp uge i32 %t4, 2139095039
  %t6 = and i32 %t2, 2147483647
  %t7 = sub i32 %t6, 1
  %t8 = icmp uge i32 %t7, 2139095039
  %t9 = or i1 %t5, %t8
  br i1 %t9, label %b1, label %b2
b1:
  %t10 = icmp ult i32 2139095040, %t3
  %t11 = icmp ult i32 2139095040, %t6
  %t12 = or i1 %t10, %t11
  br i1 %t12, label %b3, label %b4
b2:
  %v2 = call signext i32 @significand_f32(i32 signext %t1)
  %v3 = call signext i32 @significand_f32(i32 signext %t2)
  br label %b7
b3:
  %t13 = select i1 %t10, i32 %t1, i32 %t2
  %t14 = or i32 %t13, 4194304
  %t15 = bitcast i32 %t14 to float
  ret float %t15
b4:
  %t16 = icmp eq i32 %t3, %t6
  br i1 %t16, label %b5, label %b6
b5:
  %t17 = bitcast i32 2143289344 to float
  ret float %t17
b6:
  %t18 = icmp eq i32 %t3, 2139095040
  %t19 = icmp eq i32 %t6, 0
  %t20 = or i1 %t18, %t19
  %t21 = xor i32 %t1, %t2
  %t22 = and i32 %t21, -2147483648
  %t23 = or i32 %t22, 2139095040
  %t24 = select i1 %t20, i32 %t23, i32 %t22
  %t25 = bitcast i32 %t24 to float
  ret float %t25
b7:
  %v4 = phi i32 [%v2, %b2], [%t39, %b12]
  %v5 = phi i32 [0, %b2], [%v8, %b12]
  %v6 = phi i64 [26, %b2], [%t40, %b12]
  %t26 = icmp ne i64 %v6, 0
  br i1 %t26, label %b8, label %b9
b8:
  %t27 = shl i32 %v5, 1
  %t28 = icmp uge i32 %v4, %v3
  br i1 %t28, label %b10, label %b11
b9:
  %t29 = shl i32 %v5, 6
  %t30 = icmp ne i32 %v4, 0
  %t31 = zext i1 %t30 to i32
  %t32 = or i32 %t29, %t31
  %v9 = call signext i32 @exponent_f32(i32 signext %t1)
  %v10 = call signext i32 @exponent_f32(i32 signext %t2)
  %t33 = xor i32 %t1, %t2
  %t34 = icmp slt i32 %t33, 0
  %t35 = sub i32 %v9, %v10
  %t36 = sub i32 %t35, 31
  %v11 = call float @nearest_f32_i32(i1 %t34, i32 signext %t32, i32 signext %t36)
  ret float %v11
b10:
  %t37 = sub i32 %v4, %v3
  %t38 = or i32 %t27, 1
  br label %b12
b11:
  br label %b12
b12:
  %v7 = phi i32 [%t37, %b10], [%v4, %b11]
  %v8 = phi i32 [%t38, %b10], [%t27, %b11]
  %t39 = shl i32 %v7, 1
  %t40 = sub i64 %v6, 1
  br label %b7
}

define signext i32 @__divsi3(i32 signext %v0, i32 signext %v1) nounwind {
b0:
  %t1 = icmp slt i32 %v0, 0
  %t2 = sub i32 0, %v0
  %t3 = select i1 %t1, i32 %t2, i32 %v0
  %t4 = icmp slt i32 %v1, 0
  %t5 = sub i32 0, %v1
  %t6 = select i1 %t4, i32 %t5, i32 %v1
  %v2 = call signext i32 @divide_i32(i32 signext %t3, i32 signext %t6, i1 false)
  %t7 = xor i32 %v0, %v1
  %t8 = icmp slt i32 %t7, 0
  %t9 = sub i32 0, %v2
  %t10 = select i1 %t8, i32 %t9, i32 %v2
  ret i32 %t10
}

define fp128 @__divtf3(fp128 %v0, fp128 %v1) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = bitcast fp128 %v1 to i128
  %t3 = sub i128 128, 1
  %t4 = shl i128 1, %t3
  %t5 = xor i128 %t4, -1
  %t6 = and i128 %t1, %t5
  %t7 = sub i128 %t6, 1
  %t8 = shl i128 1, 112
  %t9 = sub i128 %t4, %t8
  %t10 = sub i128 %t9, 1
  %t11 = icmp uge i128 %t7, %t10
  %t12 = and i128 %t2, %t5
  %t13 = sub i128 %t12, 1
  %t14 = icmp uge i128 %t13, %t10
  %t15 = or i1 %t11, %t14
  br i1 %t15, label %b1, label %b2
b1:
  %t16 = icmp ult i128 %t9, %t6
  %t17 = icmp ult i128 %t9, %t12
  %t18 = or i1 %t16, %t17
  br i1 %t18, label %b3, label %b4
b2:
  %v2 = call i128 @significand_f128(i128 %t1)
  %v3 = call i128 @significand_f128(i128 %t2)
  br label %b7
b3:
  %t19 = select i1 %t16, i128 %t1, i128 %t2
  %t20 = sub i128 112, 1
  %t21 = shl i128 1, %t20
  %t22 = or i128 %t19, %t21
  %t23 = bitcast i128 %t22 to fp128
  ret fp128 %t23
b4:
  %t24 = icmp eq i128 %t6, %t12
  br i1 %t24, label %b5, label %b6
b5:
  %t25 = sub i128 112, 1
  %t26 = shl i128 1, %t25
  %t27 = or i128 %t9, %t26
  %t28 = bitcast i128 %t27 to fp128
  ret fp128 %t28
b6:
  %t29 = icmp eq i128 %t6, %t9
  %t30 = icmp eq i128 %t12, 0
  %t31 = or i1 %t29, %t30
  %t32 = xor i128 %t1, %t2
  %t33 = and i128 %t32, %t4
  %t34 = or i128 %t33, %t9
  %t35 = select i1 %t31, i128 %t34, i128 %t33
  %t36 = bitcast i128 %t35 to fp128
  ret fp128 %t36
b7:
  %v4 = phi i128 [%v2, %b2], [%t53, %b12]
  %v5 = phi i128 [0, %b2], [%v8, %b12]
  %v6 = phi i64 [115, %b2], [%t54, %b12]
  %t37 = icmp ne i64 %v6, 0
  br i1 %t37, label %b8, label %b9
b8:
  %t38 = shl i128 %v5, 1
  %t39 = icmp uge i128 %v4, %v3
  br i1 %t39, label %b10, label %b11
b9:
  %t40 = sub i128 %t3, 112
  %t41 = sub i128 %t40, 1
  %t42 = sub i128 %t41, 1
  %t43 = shl i128 %v5, %t42
  %t44 = icmp ne i128 %v4, 0
  %t45 = zext i1 %t44 to i128
  %t46 = or i128 %t43, %t45
  %v9 = call signext i32 @exponent_f128(i128 %t1)
  %v10 = call signext i32 @exponent_f128(i128 %t2)
  %t47 = xor i128 %t1, %t2
  %t48 = icmp slt i128 %t47, 0
  %t49 = sub i32 %v9, %v10
  %t50 = sub i32 %t49, 127
  %v11 = call fp128 @nearest_f128_i128(i1 %t48, i128 %t46, i32 signext %t50)
  ret fp128 %v11
b10:
  %t51 = sub i128 %v4, %v3
  %t52 = or i128 %t38, 1
  br label %b12
b11:
  br label %b12
b12:
  %v7 = phi i128 [%t51, %b10], [%v4, %b11]
  %v8 = phi i128 [%t52, %b10], [%t38, %b11]
  %t53 = shl i128 %v7, 1
  %t54 = sub i64 %v6, 1
  br label %b7
}

define i128 @__divti3(i128 %v0, i128 %v1) nounwind {
b0:
  %t1 = icmp slt i128 %v0, 0
  %t2 = sub i128 0, %v0
  %t3 = select i1 %t1, i128 %t2, i128 %v0
  %t4 = icmp slt i128 %v1, 0
  %t5 = sub i128 0, %v1
  %t6 = select i1 %t4, i128 %t5, i128 %v1
  %v2 = call i128 @divide_i128(i128 %t3, i128 %t6, i1 false)
  %t7 = xor i128 %v0, %v1
  %t8 = icmp slt i128 %t7, 0
  %t9 = sub i128 0, %v2
  %t10 = select i1 %t8, i128 %t9, i128 %v2
  ret i128 %t10
}

define signext i32 @__eqdf2(double %v0, double %v1) nounwind {
b0:
  %v2 = call signext i32 @compare_f64(double %v0, double %v1, i32 signext 1)
  ret i32 %v2
}

define signext i32 @__eqsf2(float %v0, float %v1) nounwind {
b0:
  %v2 = call signext i32 @compare_f32(float %v0, float %v1, i32 signext 1)
  ret i32 %v2
}

define signext i32 @__eqtf2(fp128 %v0, fp128 %v1) nounwind {
b0:
  %v2 = call signext i32 @compare_f128(fp128 %v0, fp128 %v1, i32 signext 1)
  ret i32 %v2
}

define fp128 @__extenddftf2(double %v0) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = and i64 %t1, 9223372036854775807
  %t3 = sub i64 %t2, 1
  %t4 = icmp uge i64 %t3, 9218868437227405311
  %t5 = xor i1 %t4, true
  br i1 %t5, label %b1, label %b2
b1:
  %v1 = call i64 @significand_f64(i64 %t1)
  %v2 = call signext i32 @exponent_f64(i64 %t1)
  %t6 = icmp slt i64 %t1, 0
  %v3 = call fp128 @nearest_f128_i64(i1 %t6, i64 %v1, i32 signext %v2)
  ret fp128 %v3
b2:
  %t7 = icmp slt i64 %t1, 0
  %t8 = zext i1 %t7 to i128
  %t9 = sub i128 128, 1
  %t10 = shl i128 %t8, %t9
  %t11 = icmp eq i64 %t2, 0
  br i1 %t11, label %b3, label %b4
b3:
  %t12 = bitcast i128 %t10 to fp128
  ret fp128 %t12
b4:
  %t13 = icmp eq i64 %t2, 9218868437227405312
  br i1 %t13, label %b5, label %b6
b5:
  %t14 = shl i128 1, %t9
  %t15 = shl i128 1, 112
  %t16 = sub i128 %t14, %t15
  %t17 = or i128 %t10, %t16
  %t18 = bitcast i128 %t17 to fp128
  ret fp128 %t18
b6:
  %t19 = and i64 %t1, 4503599627370495
  %t20 = zext i64 %t19 to i128
  %t21 = sub i128 112, 52
  %t22 = shl i128 %t20, %t21
  %t23 = shl i128 1, %t9
  %t24 = shl i128 1, 112
  %t25 = sub i128 %t23, %t24
  %t26 = sub i128 112, 1
  %t27 = shl i128 1, %t26
  %t28 = or i128 %t25, %t27
  %t29 = or i128 %t10, %t28
  %t30 = or i128 %t29, %t22
  %t31 = bitcast i128 %t30 to fp128
  ret fp128 %t31
}

define double @__extendsfdf2(float %v0) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = and i32 %t1, 2147483647
  %t3 = sub i32 %t2, 1
  %t4 = icmp uge i32 %t3, 2139095039
  %t5 = xor i1 %t4, true
  br i1 %t5, label %b1, label %b2
b1:
  %v1 = call signext i32 @significand_f32(i32 signext %t1)
  %v2 = call signext i32 @exponent_f32(i32 signext %t1)
  %t6 = icmp slt i32 %t1, 0
  %v3 = call double @nearest_f64_i32(i1 %t6, i32 signext %v1, i32 signext %v2)
  ret double %v3
b2:
  %t7 = icmp slt i32 %t1, 0
  %t8 = zext i1 %t7 to i64
  %t9 = shl i64 %t8, 63
  %t10 = icmp eq i32 %t2, 0
  br i1 %t10, label %b3, label %b4
b3:
  %t11 = bitcast i64 %t9 to double
  ret double %t11
b4:
  %t12 = icmp eq i32 %t2, 2139095040
  br i1 %t12, label %b5, label %b6
b5:
  %t13 = or i64 %t9, 9218868437227405312
  %t14 = bitcast i64 %t13 to double
  ret double %t14
b6:
  %t15 = and i32 %t1, 8388607
  %t16 = zext i32 %t15 to i64
  %t17 = shl i64 %t16, 29
  %t18 = or i64 %t9, 9221120237041090560
  %t19 = or i64 %t18, %t17
  %t20 = bitcast i64 %t19 to double
  ret double %t20
}

define fp128 @__extendsftf2(float %v0) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = and i32 %t1, 2147483647
  %t3 = sub i32 %t2, 1
  %t4 = icmp uge i32 %t3, 2139095039
  %t5 = xor i1 %t4, true
  br i1 %t5, label %b1, label %b2
b1:
  %v1 = call signext i32 @significand_f32(i32 signext %t1)
  %v2 = call signext i32 @exponent_f32(i32 signext %t1)
  %t6 = icmp slt i32 %t1, 0
  %v3 = call fp128 @nearest_f128_i32(i1 %t6, i32 signext %v1, i32 signext %v2)
  ret fp128 %v3
b2:
  %t7 = icmp slt i32 %t1, 0
  %t8 = zext i1 %t7 to i128
  %t9 = sub i128 128, 1
  %t10 = shl i128 %t8, %t9
  %t11 = icmp eq i32 %t2, 0
  br i1 %t11, label %b3, label %b4
b3:
  %t12 = bitcast i128 %t10 to fp128
  ret fp128 %t12
b4:
  %t13 = icmp eq i32 %t2, 2139095040
  br i1 %t13, label %b5, label %b6
b5:
  %t14 = shl i128 1, %t9
  %t15 = shl i128 1, 112
  %t16 = sub i128 %t14, %t15
  %t17 = or i128 %t10, %t16
  %t18 = bitcast i128 %t17 to fp128
  ret fp128 %t18
b6:
  %t19 = and i32 %t1, 8388607
  %t20 = zext i32 %t19 to i128
  %t21 = sub i128 112, 23
  %t22 = shl i128 %t20, %t21
  %t23 = shl i128 1, %t9
  %t24 = shl i128 1, 112
  %t25 = sub i128 %t23, %t24
  %t26 = sub i128 112, 1
  %t27 = shl i128 1, %t26
  %t28 = or i128 %t25, %t27
  %t29 = or i128 %t10, %t28
  %t30 = or i128 %t29, %t22
  %t31 = bitcast i128 %t30 to fp128
  ret fp128 %t31
}

define i64 @__fixdfdi(double %v0) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = and i64 %t1, 9223372036854775807
  %t3 = lshr i64 %t2, 52
  %t4 = trunc i64 %t3 to i32
  %t5 = sub i32 %t4, 1023
  %t6 = icmp sge i32 %t5, 63
  br i1 %t6, label %b1, label %b2
b1:
  %t7 = icmp slt i64 %t1, 0
  %t8 = select i1 %t7, i64 -9223372036854775808, i64 9223372036854775807
  ret i64 %t8
b2:
  %v1 = call i64 @whole_f64_i64(i64 %t1)
  %t9 = icmp slt i64 %t1, 0
  %t10 = sub i64 0, %v1
  %t11 = select i1 %t9, i64 %t10, i64 %v1
  ret i64 %t11
}

define signext i32 @__fixdfsi(double %v0) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = and i64 %t1, 9223372036854775807
  %t3 = lshr i64 %t2, 52
  %t4 = trunc i64 %t3 to i32
  %t5 = sub i32 %t4, 1023
  %t6 = icmp sge i32 %t5, 31
  br i1 %t6, label %b1, label %b2
b1:
  %t7 = icmp slt i64 %t1, 0
  %t8 = select i1 %t7, i32 -2147483648, i32 2147483647
  ret i32 %t8
b2:
  %v1 = call signext i32 @whole_f64_i32(i64 %t1)
  %t9 = icmp slt i64 %t1, 0
  %t10 = sub i32 0, %v1
  %t11 = select i1 %t9, i32 %t10, i32 %v1
  ret i32 %t11
}

define i128 @__fixdfti(double %v0) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = and i64 %t1, 9223372036854775807
  %t3 = lshr i64 %t2, 52
  %t4 = trunc i64 %t3 to i32
  %t5 = sub i32 %t4, 1023
  %t6 = icmp sge i32 %t5, 127
  br i1 %t6, label %b1, label %b2
b1:
  %t7 = icmp slt i64 %t1, 0
  %t8 = sub i128 128, 1
  %t9 = shl i128 1, %t8
  %t10 = lshr i128 -1, 1
  %t11 = select i1 %t7, i128 %t9, i128 %t10
  ret i128 %t11
b2:
  %v1 = call i128 @whole_f64_i128(i64 %t1)
  %t12 = icmp slt i64 %t1, 0
  %t13 = sub i128 0, %v1
  %t14 = select i1 %t12, i128 %t13, i128 %v1
  ret i128 %t14
}

define i64 @__fixsfdi(float %v0) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = and i32 %t1, 2147483647
  %t3 = lshr i32 %t2, 23
  %t4 = sub i32 %t3, 127
  %t5 = icmp sge i32 %t4, 63
  br i1 %t5, label %b1, label %b2
b1:
  %t6 = icmp slt i32 %t1, 0
  %t7 = select i1 %t6, i64 -9223372036854775808, i64 9223372036854775807
  ret i64 %t7
b2:
  %v1 = call i64 @whole_f32_i64(i32 signext %t1)
  %t8 = icmp slt i32 %t1, 0
  %t9 = sub i64 0, %v1
  %t10 = select i1 %t8, i64 %t9, i64 %v1
  ret i64 %t10
}

define signext i32 @__fixsfsi(float %v0) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = and i32 %t1, 2147483647
  %t3 = lshr i32 %t2, 23
  %t4 = sub i32 %t3, 127
  %t5 = icmp sge i32 %t4, 31
  br i1 %t5, label %b1, label %b2
b1:
  %t6 = icmp slt i32 %t1, 0
  %t7 = select i1 %t6, i32 -2147483648, i32 2147483647
  ret i32 %t7
b2:
  %v1 = call signext i32 @whole_f32_i32(i32 signext %t1)
  %t8 = icmp slt i32 %t1, 0
  %t9 = sub i32 0, %v1
  %t10 = select i1 %t8, i32 %t9, i32 %v1
  ret i32 %t10
}

define i128 @__fixsfti(float %v0) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = and i32 %t1, 2147483647
  %t3 = lshr i32 %t2, 23
  %t4 = sub i32 %t3, 127
  %t5 = icmp sge i32 %t4, 127
  br i1 %t5, label %b1, label %b2
b1:
  %t6 = icmp slt i32 %t1, 0
  %t7 = sub i128 128, 1
  %t8 = shl i128 1, %t7
  %t9 = lshr i128 -1, 1
  %t10 = select i1 %t6, i128 %t8, i128 %t9
  ret i128 %t10
b2:
  %v1 = call i128 @whole_f32_i128(i32 signext %t1)
  %t11 = icmp slt i32 %t1, 0
  %t12 = sub i128 0, %v1
  %t13 = select i1 %t11, i128 %t12, i128 %v1
  ret i128 %t13
}

define i64 @__fixtfdi(fp128 %v0) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = sub i128 128, 1
  %t3 = shl i128 1, %t2
  %t4 = xor i128 %t3, -1
  %t5 = and i128 %t1, %t4
  %t6 = lshr i128 %t5, 112
  %t7 = trunc i128 %t6 to i32
  %t8 = sub i32 %t7, 16383
  %t9 = icmp sge i32 %t8, 63
  br i1 %t9, label %b1, label %b2
b1:
  %t10 = icmp slt i128 %t1, 0
  %t11 = select i1 %t10, i64 -9223372036854775808, i64 9223372036854775807
  ret i64 %t11
b2:
  %v1 = call i64 @whole_f128_i64(i128 %t1)
  %t12 = icmp slt i128 %t1, 0
  %t13 = sub i64 0, %v1
  %t14 = select i1 %t12, i64 %t13, i64 %v1
  ret i64 %t14
}

define signext i32 @__fixtfsi(fp128 %v0) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = sub i128 128, 1
  %t3 = shl i128 1, %t2
  %t4 = xor i128 %t3, -1
  %t5 = and i128 %t1, %t4
  %t6 = lshr i128 %t5, 112
  %t7 = trunc i128 %t6 to i32
  %t8 = sub i32 %t7, 16383
  %t9 = icmp sge i32 %t8, 31
  br i1 %t9, label %b1, label %b2
b1:
  %t10 = icmp slt i128 %t1, 0
  %t11 = select i1 %t10, i32 -2147483648, i32 2147483647
  ret i32 %t11
b2:
  %v1 = call signext i32 @whole_f128_i32(i128 %t1)
  %t12 = icmp slt i128 %t1, 0
  %t13 = sub i32 0, %v1
  %t14 = select i1 %t12, i32 %t13, i32 %v1
  ret i32 %t14
}

define i128 @__fixtfti(fp128 %v0) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = sub i128 128, 1
  %t3 = shl i128 1, %t2
  %t4 = xor i128 %t3, -1
  %t5 = and i128 %t1, %t4
  %t6 = lshr i128 %t5, 112
  %t7 = trunc i128 %t6 to i32
  %t8 = sub i32 %t7, 16383
  %t9 = icmp sge i32 %t8, 127
  br i1 %t9, label %b1, label %b2
b1:
  %t10 = icmp slt i128 %t1, 0
  %t11 = lshr i128 -1, 1
  %t12 = select i1 %t10, i128 %t3, i128 %t11
  ret i128 %t12
b2:
  %v1 = call i128 @whole_f128_i128(i128 %t1)
  %t13 = icmp slt i128 %t1, 0
  %t14 = sub i128 0, %v1
  %t15 = select i1 %t13, i128 %t14, i128 %v1
  ret i128 %t15
}

define i64 @__fixunsdfdi(double %v0) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = icmp slt i64 %t1, 0
  br i1 %t2, label %b1, label %b2
b1:
  ret i64 0
b2:
  %t3 = and i64 %t1, 9223372036854775807
  %t4 = lshr i64 %t3, 52
  %t5 = trunc i64 %t4 to i32
  %t6 = sub i32 %t5, 1023
  %t7 = icmp sge i32 %t6, 64
  br i1 %t7, label %b3, label %b4
b3:
  ret i64 -1
b4:
  %v1 = call i64 @whole_f64_i64(i64 %t1)
  ret i64 %v1
}

define signext i32 @__fixunsdfsi(double %v0) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = icmp slt i64 %t1, 0
  br i1 %t2, label %b1, label %b2
b1:
  ret i32 0
b2:
  %t3 = and i64 %t1, 9223372036854775807
  %t4 = lshr i64 %t3, 52
  %t5 = trunc i64 %t4 to i32
  %t6 = sub i32 %t5, 1023
  %t7 = icmp sge i32 %t6, 32
  br i1 %t7, label %b3, label %b4
b3:
  ret i32 -1
b4:
  %v1 = call signext i32 @whole_f64_i32(i64 %t1)
  ret i32 %v1
}

define i128 @__fixunsdfti(double %v0) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = icmp slt i64 %t1, 0
  br i1 %t2, label %b1, label %b2
b1:
  ret i128 0
b2:
  %t3 = and i64 %t1, 9223372036854775807
  %t4 = lshr i64 %t3, 52
  %t5 = trunc i64 %t4 to i32
  %t6 = sub i32 %t5, 1023
  %t7 = icmp sge i32 %t6, 128
  br i1 %t7, label %b3, label %b4
b3:
  ret i128 -1
b4:
  %v1 = call i128 @whole_f64_i128(i64 %t1)
  ret i128 %v1
}

define i64 @__fixunssfdi(float %v0) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = icmp slt i32 %t1, 0
  br i1 %t2, label %b1, label %b2
b1:
  ret i64 0
b2:
  %t3 = and i32 %t1, 2147483647
  %t4 = lshr i32 %t3, 23
  %t5 = sub i32 %t4, 127
  %t6 = icmp sge i32 %t5, 64
  br i1 %t6, label %b3, label %b4
b3:
  ret i64 -1
b4:
  %v1 = call i64 @whole_f32_i64(i32 signext %t1)
  ret i64 %v1
}

define signext i32 @__fixunssfsi(float %v0) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = icmp slt i32 %t1, 0
  br i1 %t2, label %b1, label %b2
b1:
  ret i32 0
b2:
  %t3 = and i32 %t1, 2147483647
  %t4 = lshr i32 %t3, 23
  %t5 = sub i32 %t4, 127
  %t6 = icmp sge i32 %t5, 32
  br i1 %t6, label %b3, label %b4
b3:
  ret i32 -1
b4:
  %v1 = call signext i32 @whole_f32_i32(i32 signext %t1)
  ret i32 %v1
}

define i128 @__fixunssfti(float %v0) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = icmp slt i32 %t1, 0
  br i1 %t2, label %b1, label %b2
b1:
  ret i128 0
b2:
  %t3 = and i32 %t1, 2147483647
  %t4 = lshr i32 %t3, 23
  %t5 = sub i32 %t4, 127
  %t6 = icmp sge i32 %t5, 128
  br i1 %t6, label %b3, label %b4
b3:
  ret i128 -1
b4:
  %v1 = call i128 @whole_f32_i128(i32 signext %t1)
  ret i128 %v1
}

define i64 @__fixunstfdi(fp128 %v0) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = icmp slt i128 %t1, 0
  br i1 %t2, label %b1, label %b2
b1:
  ret i64 0
b2:
  %t3 = sub i128 128, 1
  %t4 = shl i128 1, %t3
  %t5 = xor i128 %t4, -1
  %t6 = and i128 %t1, %t5
  %t7 = lshr i128 %t6, 112
  %t8 = trunc i128 %t7 to i32
  %t9 = sub i32 %t8, 16383
  %t10 = icmp sge i32 %t9, 64
  br i1 %t10, label %b3, label %b4
b3:
  ret i64 -1
b4:
  %v1 = call i64 @whole_f128_i64(i128 %t1)
  ret i64 %v1
}

define signext i32 @__fixunstfsi(fp128 %v0) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = icmp slt i128 %t1, 0
  br i1 %t2, label %b1, label %b2
b1:
  ret i32 0
b2:
  %t3 = sub i128 128, 1
  %t4 = shl i128 1, %t3
  %t5 = xor i128 %t4, -1
  %t6 = and i128 %t1, %t5
  %t7 = lshr i128 %t6, 112
  %t8 = trunc i128 %t7 to i32
  %t9 = sub i32 %t8, 16383
  %t10 = icmp sge i32 %t9, 32
  br i1 %t10, label %b3, label %b4
b3:
  ret i32 -1
b4:
  %v1 = call signext i32 @whole_f128_i32(i128 %t1)
  ret i32 %v1
}

define i128 @__fixunstfti(fp128 %v0) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = icmp slt i128 %t1, 0
  br i1 %t2, label %b1, label %b2
b1:
  ret i128 0
b2:
  %t3 = sub i128 128, 1
  %t4 = shl i128 1, %t3
  %t5 = xor i128 %t4, -1
  %t6 = and i128 %t1, %t5
  %t7 = lshr i128 %t6, 112
  %t8 = trunc i128 %t7 to i32
  %t9 = sub i32 %t8, 16383
  %t10 = icmp sge i32 %t9, 128
  br i1 %t10, label %b3, label %b4
b3:
  ret i128 -1
b4:
  %v1 = call i128 @whole_f128_i128(i128 %t1)
  ret i128 %v1
}

define double @__floatdidf(i64 %v0) nounwind {
b0:
  %t1 = icmp eq i64 %v0, 0
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = bitcast i64 0 to double
  ret double %t2
b2:
  %t3 = icmp slt i64 %v0, 0
  %t4 = sub i64 0, %v0
  %t5 = select i1 %t3, i64 %t4, i64 %v0
  %v1 = call double @nearest_f64_i64(i1 %t3, i64 %t5, i32 signext 0)
  ret double %v1
}

define float @__floatdisf(i64 %v0) nounwind {
b0:
  %t1 = icmp eq i64 %v0, 0
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = bitcast i32 0 to float
  ret float %t2
b2:
  %t3 = icmp slt i64 %v0, 0
  %t4 = sub i64 0, %v0
  %t5 = select i1 %t3, i64 %t4, i64 %v0
  %v1 = call float @nearest_f32_i64(i1 %t3, i64 %t5, i32 signext 0)
  ret float %v1
}

define fp128 @__floatditf(i64 %v0) nounwind {
b0:
  %t1 = icmp eq i64 %v0, 0
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = bitcast i128 0 to fp128
  ret fp128 %t2
b2:
  %t3 = icmp slt i64 %v0, 0
  %t4 = sub i64 0, %v0
  %t5 = select i1 %t3, i64 %t4, i64 %v0
  %v1 = call fp128 @nearest_f128_i64(i1 %t3, i64 %t5, i32 signext 0)
  ret fp128 %v1
}

define double @__floatsidf(i32 signext %v0) nounwind {
b0:
  %t1 = icmp eq i32 %v0, 0
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = bitcast i64 0 to double
  ret double %t2
b2:
  %t3 = icmp slt i32 %v0, 0
  %t4 = sub i32 0, %v0
  %t5 = select i1 %t3, i32 %t4, i32 %v0
  %v1 = call double @nearest_f64_i32(i1 %t3, i32 signext %t5, i32 signext 0)
  ret double %v1
}

define float @__floatsisf(i32 signext %v0) nounwind {
b0:
  %t1 = icmp eq i32 %v0, 0
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = bitcast i32 0 to float
  ret float %t2
b2:
  %t3 = icmp slt i32 %v0, 0
  %t4 = sub i32 0, %v0
  %t5 = select i1 %t3, i32 %t4, i32 %v0
  %v1 = call float @nearest_f32_i32(i1 %t3, i32 signext %t5, i32 signext 0)
  ret float %v1
}

define fp128 @__floatsitf(i32 signext %v0) nounwind {
b0:
  %t1 = icmp eq i32 %v0, 0
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = bitcast i128 0 to fp128
  ret fp128 %t2
b2:
  %t3 = icmp slt i32 %v0, 0
  %t4 = sub i32 0, %v0
  %t5 = select i1 %t3, i32 %t4, i32 %v0
  %v1 = call fp128 @nearest_f128_i32(i1 %t3, i32 signext %t5, i32 signext 0)
  ret fp128 %v1
}

define double @__floattidf(i128 %v0) nounwind {
b0:
  %t1 = icmp eq i128 %v0, 0
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = bitcast i64 0 to double
  ret double %t2
b2:
  %t3 = icmp slt i128 %v0, 0
  %t4 = sub i128 0, %v0
  %t5 = select i1 %t3, i128 %t4, i128 %v0
  %v1 = call double @nearest_f64_i128(i1 %t3, i128 %t5, i32 signext 0)
  ret double %v1
}

define float @__floattisf(i128 %v0) nounwind {
b0:
  %t1 = icmp eq i128 %v0, 0
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = bitcast i32 0 to float
  ret float %t2
b2:
  %t3 = icmp slt i128 %v0, 0
  %t4 = sub i128 0, %v0
  %t5 = select i1 %t3, i128 %t4, i128 %v0
  %v1 = call float @nearest_f32_i128(i1 %t3, i128 %t5, i32 signext 0)
  ret float %v1
}

define fp128 @__floattitf(i128 %v0) nounwind {
b0:
  %t1 = icmp eq i128 %v0, 0
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = bitcast i128 0 to fp128
  ret fp128 %t2
b2:
  %t3 = icmp slt i128 %v0, 0
  %t4 = sub i128 0, %v0
  %t5 = select i1 %t3, i128 %t4, i128 %v0
  %v1 = call fp128 @nearest_f128_i128(i1 %t3, i128 %t5, i32 signext 0)
  ret fp128 %v1
}

define double @__floatundidf(i64 %v0) nounwind {
b0:
  %t1 = icmp eq i64 %v0, 0
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = bitcast i64 0 to double
  ret double %t2
b2:
  %v1 = call double @nearest_f64_i64(i1 false, i64 %v0, i32 signext 0)
  ret double %v1
}

define float @__floatundisf(i64 %v0) nounwind {
b0:
  %t1 = icmp eq i64 %v0, 0
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = bitcast i32 0 to float
  ret float %t2
b2:
  %v1 = call float @nearest_f32_i64(i1 false, i64 %v0, i32 signext 0)
  ret float %v1
}

define fp128 @__floatunditf(i64 %v0) nounwind {
b0:
  %t1 = icmp eq i64 %v0, 0
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = bitcast i128 0 to fp128
  ret fp128 %t2
b2:
  %v1 = call fp128 @nearest_f128_i64(i1 false, i64 %v0, i32 signext 0)
  ret fp128 %v1
}

define double @__floatunsidf(i32 signext %v0) nounwind {
b0:
  %t1 = icmp eq i32 %v0, 0
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = bitcast i64 0 to double
  ret double %t2
b2:
  %v1 = call double @nearest_f64_i32(i1 false, i32 signext %v0, i32 signext 0)
  ret double %v1
}

define float @__floatunsisf(i32 signext %v0) nounwind {
b0:
  %t1 = icmp eq i32 %v0, 0
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = bitcast i32 0 to float
  ret float %t2
b2:
  %v1 = call float @nearest_f32_i32(i1 false, i32 signext %v0, i32 signext 0)
  ret float %v1
}

define fp128 @__floatunsitf(i32 signext %v0) nounwind {
b0:
  %t1 = icmp eq i32 %v0, 0
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = bitcast i128 0 to fp128
  ret fp128 %t2
b2:
  %v1 = call fp128 @nearest_f128_i32(i1 false, i32 signext %v0, i32 signext 0)
  ret fp128 %v1
}

define double @__floatuntidf(i128 %v0) nounwind {
b0:
  %t1 = icmp eq i128 %v0, 0
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = bitcast i64 0 to double
  ret double %t2
b2:
  %v1 = call double @nearest_f64_i128(i1 false, i128 %v0, i32 signext 0)
  ret double %v1
}

define float @__floatuntisf(i128 %v0) nounwind {
b0:
  %t1 = icmp eq i128 %v0, 0
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = bitcast i32 0 to float
  ret float %t2
b2:
  %v1 = call float @nearest_f32_i128(i1 false, i128 %v0, i32 signext 0)
  ret float %v1
}

define fp128 @__floatuntitf(i128 %v0) nounwind {
b0:
  %t1 = icmp eq i128 %v0, 0
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = bitcast i128 0 to fp128
  ret fp128 %t2
b2:
  %v1 = call fp128 @nearest_f128_i128(i1 false, i128 %v0, i32 signext 0)
  ret fp128 %v1
}

define signext i32 @__gedf2(double %v0, double %v1) nounwind {
b0:
  %v2 = call signext i32 @compare_f64(double %v0, double %v1, i32 signext -1)
  ret i32 %v2
}

define signext i32 @__gesf2(float %v0, float %v1) nounwind {
b0:
  %v2 = call signext i32 @compare_f32(float %v0, float %v1, i32 signext -1)
  ret i32 %v2
}

define signext i32 @__getf2(fp128 %v0, fp128 %v1) nounwind {
b0:
  %v2 = call signext i32 @compare_f128(fp128 %v0, fp128 %v1, i32 signext -1)
  ret i32 %v2
}

define signext i32 @__gtdf2(double %v0, double %v1) nounwind {
b0:
  %v2 = call signext i32 @compare_f64(double %v0, double %v1, i32 signext -1)
  ret i32 %v2
}

define signext i32 @__gtsf2(float %v0, float %v1) nounwind {
b0:
  %v2 = call signext i32 @compare_f32(float %v0, float %v1, i32 signext -1)
  ret i32 %v2
}

define signext i32 @__gttf2(fp128 %v0, fp128 %v1) nounwind {
b0:
  %v2 = call signext i32 @compare_f128(fp128 %v0, fp128 %v1, i32 signext -1)
  ret i32 %v2
}

define signext i32 @__ledf2(double %v0, double %v1) nounwind {
b0:
  %v2 = call signext i32 @compare_f64(double %v0, double %v1, i32 signext 1)
  ret i32 %v2
}

define signext i32 @__lesf2(float %v0, float %v1) nounwind {
b0:
  %v2 = call signext i32 @compare_f32(float %v0, float %v1, i32 signext 1)
  ret i32 %v2
}

define signext i32 @__letf2(fp128 %v0, fp128 %v1) nounwind {
b0:
  %v2 = call signext i32 @compare_f128(fp128 %v0, fp128 %v1, i32 signext 1)
  ret i32 %v2
}

define i64 @__lshrdi3(i64 %v0, i32 signext %v1) nounwind {
b0:
  %t1 = zext i32 %v1 to i64
  %t2 = lshr i64 %v0, %t1
  ret i64 %t2
}

define signext i32 @__lshrsi3(i32 signext %v0, i32 signext %v1) nounwind {
b0:
  %t1 = lshr i32 %v0, %v1
  ret i32 %t1
}

define i128 @__lshrti3(i128 %v0, i32 signext %v1) nounwind {
b0:
  %t1 = zext i32 %v1 to i128
  %t2 = lshr i128 %v0, %t1
  ret i128 %t2
}

define signext i32 @__ltdf2(double %v0, double %v1) nounwind {
b0:
  %v2 = call signext i32 @compare_f64(double %v0, double %v1, i32 signext 1)
  ret i32 %v2
}

define signext i32 @__ltsf2(float %v0, float %v1) nounwind {
b0:
  %v2 = call signext i32 @compare_f32(float %v0, float %v1, i32 signext 1)
  ret i32 %v2
}

define signext i32 @__lttf2(fp128 %v0, fp128 %v1) nounwind {
b0:
  %v2 = call signext i32 @compare_f128(fp128 %v0, fp128 %v1, i32 signext 1)
  ret i32 %v2
}

define i64 @__moddi3(i64 %v0, i64 %v1) nounwind {
b0:
  %t1 = icmp slt i64 %v0, 0
  %t2 = sub i64 0, %v0
  %t3 = select i1 %t1, i64 %t2, i64 %v0
  %t4 = icmp slt i64 %v1, 0
  %t5 = sub i64 0, %v1
  %t6 = select i1 %t4, i64 %t5, i64 %v1
  %v2 = call i64 @divide_i64(i64 %t3, i64 %t6, i1 true)
  %t7 = sub i64 0, %v2
  %t8 = select i1 %t1, i64 %t7, i64 %v2
  ret i64 %t8
}

define signext i32 @__modsi3(i32 signext %v0, i32 signext %v1) nounwind {
b0:
  %t1 = icmp slt i32 %v0, 0
  %t2 = sub i32 0, %v0
  %t3 = select i1 %t1, i32 %t2, i32 %v0
  %t4 = icmp slt i32 %v1, 0
  %t5 = sub i32 0, %v1
  %t6 = select i1 %t4, i32 %t5, i32 %v1
  %v2 = call signext i32 @divide_i32(i32 signext %t3, i32 signext %t6, i1 true)
  %t7 = sub i32 0, %v2
  %t8 = select i1 %t1, i32 %t7, i32 %v2
  ret i32 %t8
}

define i128 @__modti3(i128 %v0, i128 %v1) nounwind {
b0:
  %t1 = icmp slt i128 %v0, 0
  %t2 = sub i128 0, %v0
  %t3 = select i1 %t1, i128 %t2, i128 %v0
  %t4 = icmp slt i128 %v1, 0
  %t5 = sub i128 0, %v1
  %t6 = select i1 %t4, i128 %t5, i128 %v1
  %v2 = call i128 @divide_i128(i128 %t3, i128 %t6, i1 true)
  %t7 = sub i128 0, %v2
  %t8 = select i1 %t1, i128 %t7, i128 %v2
  ret i128 %t8
}

define double @__muldf3(double %v0, double %v1) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = bitcast double %v1 to i64
  %t3 = and i64 %t1, 9223372036854775807
  %t4 = sub i64 %t3, 1
  %t5 = icmp uge i64 %t4, 9218868437227405311
  %t6 = and i64 %t2, 9223372036854775807
  %t7 = sub i64 %t6, 1
  %t8 = icmp uge i64 %t7, 9218868437227405311
  %t9 = or i1 %t5, %t8
  br i1 %t9, label %b1, label %b2
b1:
  %t10 = icmp ult i64 9218868437227405312, %t3
  %t11 = icmp ult i64 9218868437227405312, %t6
  %t12 = or i1 %t10, %t11
  br i1 %t12, label %b3, label %b4
b2:
  %v2 = call i64 @significand_f64(i64 %t1)
  %v3 = call i64 @significand_f64(i64 %t2)
  %t13 = shl i64 %v2, 1
  %t14 = zext i64 %t13 to i128
  %t15 = shl i64 %v3, 1
  %t16 = zext i64 %t15 to i128
  %t17 = mul i128 %t14, %t16
  %t18 = lshr i128 %t17, 64
  %t19 = trunc i128 %t18 to i64
  %t20 = trunc i128 %t17 to i64
  %t21 = icmp ne i64 %t20, 0
  %t22 = zext i1 %t21 to i64
  %t23 = or i64 %t19, %t22
  %v4 = call signext i32 @exponent_f64(i64 %t1)
  %v5 = call signext i32 @exponent_f64(i64 %t2)
  %t24 = xor i64 %t1, %t2
  %t25 = icmp slt i64 %t24, 0
  %t26 = add i32 %v4, %v5
  %t27 = add i32 %t26, 62
  %v6 = call double @nearest_f64_i64(i1 %t25, i64 %t23, i32 signext %t27)
  ret double %v6
b3:
  %t28 = select i1 %t10, i64 %t1, i64 %t2
  %t29 = or i64 %t28, 2251799813685248
  %t30 = bitcast i64 %t29 to double
  ret double %t30
b4:
  %t31 = icmp eq i64 %t3, 9218868437227405312
  %t32 = xor i1 %t31, true
  %t33 = icmp eq i64 %t6, 9218868437227405312
  %t34 = xor i1 %t33, true
  %t35 = and i1 %t32, %t34
  br i1 %t35, label %b5, label %b6
b5:
  %t36 = xor i64 %t1, %t2
  %t37 = and i64 %t36, -9223372036854775808
  %t38 = bitcast i64 %t37 to double
  ret double %t38
b6:
  %t39 = icmp eq i64 %t3, 0
  %t40 = icmp eq i64 %t6, 0
  %t41 = or i1 %t39, %t40
  %t42 = xor i64 %t1, %t2
  %t43 = and i64 %t42, -9223372036854775808
  %t44 = or i64 %t43, 9218868437227405312
  %t45 = select i1 %t41, i64 9221120237041090560, i64 %t44
  %t46 = bitcast i64 %t45 to double
  ret double %t46
}

define i64 @__muldi3(i64 %v0, i64 %v1) nounwind {
b0:
  %t1 = icmp ult i64 %v0, %v1
  br i1 %t1, label %b1, label %b2
b1:
  br label %b3
b2:
  br label %b3
b3:
  %v2 = phi i64 [%v1, %b1], [%v0, %b2]
  %v3 = phi i64 [%v0, %b1], [%v1, %b2]
  br label %b4
b4:
  %v4 = phi i64 [%v2, %b3], [%t6, %b9]
  %v5 = phi i64 [%v3, %b3], [%t7, %b9]
  %v6 = phi i64 [0, %b3], [%v7, %b9]
  %t2 = icmp ne i64 %v5, 0
  br i1 %t2, label %b5, label %b6
b5:
  %t3 = and i64 %v5, 1
  %t4 = icmp ne i64 %t3, 0
  br i1 %t4, label %b7, label %b8
b6:
  ret i64 %v6
b7:
  %t5 = add i64 %v6, %v4
  br label %b9
b8:
  br label %b9
b9:
  %v7 = phi i64 [%t5, %b7], [%v6, %b8]
  %t6 = shl i64 %v4, 1
  %t7 = lshr i64 %v5, 1
  br label %b4
}

define float @__mulsf3(float %v0, float %v1) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = bitcast float %v1 to i32
  %t3 = and i32 %t1, 2147483647
  %t4 = sub i32 %t3, 1
  %t5 = icmp uge i32 %t4, 2139095039
  %t6 = and i32 %t2, 2147483647
  %t7 = sub i32 %t6, 1
  %t8 = icmp uge i32 %t7, 2139095039
  %t9 = or i1 %t5, %t8
  br i1 %t9, label %b1, label %b2
b1:
  %t10 = icmp ult i32 2139095040, %t3
  %t11 = icmp ult i32 2139095040, %t6
  %t12 = or i1 %t10, %t11
  br i1 %t12, label %b3, label %b4
b2:
  %v2 = call signext i32 @significand_f32(i32 signext %t1)
  %v3 = call signext i32 @significand_f32(i32 signext %t2)
  %t13 = shl i32 %v2, 1
  %t14 = zext i32 %t13 to i64
  %t15 = shl i32 %v3, 1
  %t16 = zext i32 %t15 to i64
  %t17 = mul i64 %t14, %t16
  %t18 = lshr i64 %t17, 32
  %t19 = trunc i64 %t18 to i32
  %t20 = trunc i64 %t17 to i32
  %t21 = icmp ne i32 %t20, 0
  %t22 = zext i1 %t21 to i32
  %t23 = or i32 %t19, %t22
  %v4 = call signext i32 @exponent_f32(i32 signext %t1)
  %v5 = call signext i32 @exponent_f32(i32 signext %t2)
  %t24 = xor i32 %t1, %t2
  %t25 = icmp slt i32 %t24, 0
  %t26 = add i32 %v4, %v5
  %t27 = add i32 %t26, 30
  %v6 = call float @nearest_f32_i32(i1 %t25, i32 signext %t23, i32 signext %t27)
  ret float %v6
b3:
  %t28 = select i1 %t10, i32 %t1, i32 %t2
  %t29 = or i32 %t28, 4194304
  %t30 = bitcast i32 %t29 to float
  ret float %t30
b4:
  %t31 = icmp eq i32 %t3, 2139095040
  %t32 = xor i1 %t31, true
  %t33 = icmp eq i32 %t6, 2139095040
  %t34 = xor i1 %t33, true
  %t35 = and i1 %t32, %t34
  br i1 %t35, label %b5, label %b6
b5:
  %t36 = xor i32 %t1, %t2
  %t37 = and i32 %t36, -2147483648
  %t38 = bitcast i32 %t37 to float
  ret float %t38
b6:
  %t39 = icmp eq i32 %t3, 0
  %t40 = icmp eq i32 %t6, 0
  %t41 = or i1 %t39, %t40
  %t42 = xor i32 %t1, %t2
  %t43 = and i32 %t42, -2147483648
  %t44 = or i32 %t43, 2139095040
  %t45 = select i1 %t41, i32 2143289344, i32 %t44
  %t46 = bitcast i32 %t45 to float
  ret float %t46
}

define signext i32 @__mulsi3(i32 signext %v0, i32 signext %v1) nounwind {
b0:
  %t1 = mul i32 %v0, %v1
  ret i32 %t1
}

define fp128 @__multf3(fp128 %v0, fp128 %v1) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = bitcast fp128 %v1 to i128
  %t3 = sub i128 128, 1
  %t4 = shl i128 1, %t3
  %t5 = xor i128 %t4, -1
  %t6 = and i128 %t1, %t5
  %t7 = sub i128 %t6, 1
  %t8 = shl i128 1, 112
  %t9 = sub i128 %t4, %t8
  %t10 = sub i128 %t9, 1
  %t11 = icmp uge i128 %t7, %t10
  %t12 = and i128 %t2, %t5
  %t13 = sub i128 %t12, 1
  %t14 = icmp uge i128 %t13, %t10
  %t15 = or i1 %t11, %t14
  br i1 %t15, label %b1, label %b2
b1:
  %t16 = icmp ult i128 %t9, %t6
  %t17 = icmp ult i128 %t9, %t12
  %t18 = or i1 %t16, %t17
  br i1 %t18, label %b3, label %b4
b2:
  %v2 = call i128 @significand_f128(i128 %t1)
  %v3 = call i128 @significand_f128(i128 %t2)
  %t19 = shl i128 %v2, 1
  %t20 = zext i128 %t19 to i256
  %t21 = shl i128 %v3, 1
  %t22 = zext i128 %t21 to i256
  %t23 = mul i256 %t20, %t22
  %t24 = lshr i256 %t23, 128
  %t25 = trunc i256 %t24 to i128
  %t26 = trunc i256 %t23 to i128
  %t27 = icmp ne i128 %t26, 0
  %t28 = zext i1 %t27 to i128
  %t29 = or i128 %t25, %t28
  %v4 = call signext i32 @exponent_f128(i128 %t1)
  %v5 = call signext i32 @exponent_f128(i128 %t2)
  %t30 = xor i128 %t1, %t2
  %t31 = icmp slt i128 %t30, 0
  %t32 = add i32 %v4, %v5
  %t33 = add i32 %t32, 126
  %v6 = call fp128 @nearest_f128_i128(i1 %t31, i128 %t29, i32 signext %t33)
  ret fp128 %v6
b3:
  %t34 = select i1 %t16, i128 %t1, i128 %t2
  %t35 = sub i128 112, 1
  %t36 = shl i128 1, %t35
  %t37 = or i128 %t34, %t36
  %t38 = bitcast i128 %t37 to fp128
  ret fp128 %t38
b4:
  %t39 = icmp eq i128 %t6, %t9
  %t40 = xor i1 %t39, true
  %t41 = icmp eq i128 %t12, %t9
  %t42 = xor i1 %t41, true
  %t43 = and i1 %t40, %t42
  br i1 %t43, label %b5, label %b6
b5:
  %t44 = xor i128 %t1, %t2
  %t45 = and i128 %t44, %t4
  %t46 = bitcast i128 %t45 to fp128
  ret fp128 %t46
b6:
  %t47 = icmp eq i128 %t6, 0
  %t48 = icmp eq i128 %t12, 0
  %t49 = or i1 %t47, %t48
  %t50 = sub i128 112, 1
  %t51 = shl i128 1, %t50
  %t52 = or i128 %t9, %t51
  %t53 = xor i128 %t1, %t2
  %t54 = and i128 %t53, %t4
  %t55 = or i128 %t54, %t9
  %t56 = select i1 %t49, i128 %t52, i128 %t55
  %t57 = bitcast i128 %t56 to fp128
  ret fp128 %t57
}

define i128 @__multi3(i128 %v0, i128 %v1) nounwind {
b0:
  %t1 = mul i128 %v0, %v1
  ret i128 %t1
}

define signext i32 @__nedf2(double %v0, double %v1) nounwind {
b0:
  %v2 = call signext i32 @compare_f64(double %v0, double %v1, i32 signext 1)
  ret i32 %v2
}

define double @__negdf2(double %v0) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = xor i64 %t1, -9223372036854775808
  %t3 = bitcast i64 %t2 to double
  ret double %t3
}

define float @__negsf2(float %v0) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = xor i32 %t1, -2147483648
  %t3 = bitcast i32 %t2 to float
  ret float %t3
}

define fp128 @__negtf2(fp128 %v0) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = sub i128 128, 1
  %t3 = shl i128 1, %t2
  %t4 = xor i128 %t1, %t3
  %t5 = bitcast i128 %t4 to fp128
  ret fp128 %t5
}

define signext i32 @__nesf2(float %v0, float %v1) nounwind {
b0:
  %v2 = call signext i32 @compare_f32(float %v0, float %v1, i32 signext 1)
  ret i32 %v2
}

define signext i32 @__netf2(fp128 %v0, fp128 %v1) nounwind {
b0:
  %v2 = call signext i32 @compare_f128(fp128 %v0, fp128 %v1, i32 signext 1)
  ret i32 %v2
}

define double @__powidf2(double %v0, i32 signext %v1) nounwind {
b0:
  %t1 = bitcast i64 4607182418800017408 to double
  %t2 = icmp slt i32 %v1, 0
  %t3 = sub i32 0, %v1
  %t4 = select i1 %t2, i32 %t3, i32 %v1
  br label %b1
b1:
  %v2 = phi double [%v0, %b0], [%v7, %b6]
  %v3 = phi double [%t1, %b0], [%v6, %b6]
  %v4 = phi i32 [%t4, %b0], [%t8, %b6]
  %t5 = icmp ne i32 %v4, 0
  br i1 %t5, label %b2, label %b3
b2:
  %t6 = and i32 %v4, 1
  %t7 = icmp ne i32 %t6, 0
  br i1 %t7, label %b4, label %b5
b3:
  br i1 %t2, label %b7, label %b8
b4:
  %v5 = call double @__muldf3(double %v3, double %v2)
  br label %b6
b5:
  br label %b6
b6:
  %v6 = phi double [%v5, %b4], [%v3, %b5]
  %v7 = call double @__muldf3(double %v2, double %v2)
  %t8 = lshr i32 %v4, 1
  br label %b1
b7:
  %v8 = call double @__divdf3(double %t1, double %v3)
  ret double %v8
b8:
  ret double %v3
}

define float @__powisf2(float %v0, i32 signext %v1) nounwind {
b0:
  %t1 = bitcast i32 1065353216 to float
  %t2 = icmp slt i32 %v1, 0
  %t3 = sub i32 0, %v1
  %t4 = select i1 %t2, i32 %t3, i32 %v1
  br label %b1
b1:
  %v2 = phi float [%v0, %b0], [%v7, %b6]
  %v3 = phi float [%t1, %b0], [%v6, %b6]
  %v4 = phi i32 [%t4, %b0], [%t8, %b6]
  %t5 = icmp ne i32 %v4, 0
  br i1 %t5, label %b2, label %b3
b2:
  %t6 = and i32 %v4, 1
  %t7 = icmp ne i32 %t6, 0
  br i1 %t7, label %b4, label %b5
b3:
  br i1 %t2, label %b7, label %b8
b4:
  %v5 = call float @__mulsf3(float %v3, float %v2)
  br label %b6
b5:
  br label %b6
b6:
  %v6 = phi float [%v5, %b4], [%v3, %b5]
  %v7 = call float @__mulsf3(float %v2, float %v2)
  %t8 = lshr i32 %v4, 1
  br label %b1
b7:
  %v8 = call float @__divsf3(float %t1, float %v3)
  ret float %v8
b8:
  ret float %v3
}

define fp128 @__powitf2(fp128 %v0, i32 signext %v1) nounwind {
b0:
  %t1 = sub i128 128, 1
  %t2 = sub i128 %t1, 112
  %t3 = sub i128 %t2, 1
  %t4 = shl i128 1, %t3
  %t5 = sub i128 %t4, 1
  %t6 = shl i128 %t5, 112
  %t7 = bitcast i128 %t6 to fp128
  %t8 = icmp slt i32 %v1, 0
  %t9 = sub i32 0, %v1
  %t10 = select i1 %t8, i32 %t9, i32 %v1
  br label %b1
b1:
  %v2 = phi fp128 [%v0, %b0], [%v7, %b6]
  %v3 = phi fp128 [%t7, %b0], [%v6, %b6]
  %v4 = phi i32 [%t10, %b0], [%t14, %b6]
  %t11 = icmp ne i32 %v4, 0
  br i1 %t11, label %b2, label %b3
b2:
  %t12 = and i32 %v4, 1
  %t13 = icmp ne i32 %t12, 0
  br i1 %t13, label %b4, label %b5
b3:
  br i1 %t8, label %b7, label %b8
b4:
  %v5 = call fp128 @__multf3(fp128 %v3, fp128 %v2)
  br label %b6
b5:
  br label %b6
b6:
  %v6 = phi fp128 [%v5, %b4], [%v3, %b5]
  %v7 = call fp128 @__multf3(fp128 %v2, fp128 %v2)
  %t14 = lshr i32 %v4, 1
  br label %b1
b7:
  %v8 = call fp128 @__divtf3(fp128 %t7, fp128 %v3)
  ret fp128 %v8
b8:
  ret fp128 %v3
}

define double @__subdf3(double %v0, double %v1) nounwind {
b0:
  %v2 = call double @__negdf2(double %v1)
  %v3 = call double @__adddf3(double %v0, double %v2)
  ret double %v3
}

define float @__subsf3(float %v0, float %v1) nounwind {
b0:
  %v2 = call float @__negsf2(float %v1)
  %v3 = call float @__addsf3(float %v0, float %v2)
  ret float %v3
}

define fp128 @__subtf3(fp128 %v0, fp128 %v1) nounwind {
b0:
  %v2 = call fp128 @__negtf2(fp128 %v1)
  %v3 = call fp128 @__addtf3(fp128 %v0, fp128 %v2)
  ret fp128 %v3
}

define float @__truncdfsf2(double %v0) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = and i64 %t1, 9223372036854775807
  %t3 = sub i64 %t2, 1
  %t4 = icmp uge i64 %t3, 9218868437227405311
  %t5 = xor i1 %t4, true
  br i1 %t5, label %b1, label %b2
b1:
  %v1 = call i64 @significand_f64(i64 %t1)
  %v2 = call signext i32 @exponent_f64(i64 %t1)
  %t6 = icmp slt i64 %t1, 0
  %v3 = call float @nearest_f32_i64(i1 %t6, i64 %v1, i32 signext %v2)
  ret float %v3
b2:
  %t7 = icmp slt i64 %t1, 0
  %t8 = zext i1 %t7 to i32
  %t9 = shl i32 %t8, 31
  %t10 = icmp eq i64 %t2, 0
  br i1 %t10, label %b3, label %b4
b3:
  %t11 = bitcast i32 %t9 to float
  ret float %t11
b4:
  %t12 = icmp eq i64 %t2, 9218868437227405312
  br i1 %t12, label %b5, label %b6
b5:
  %t13 = or i32 %t9, 2139095040
  %t14 = bitcast i32 %t13 to float
  ret float %t14
b6:
  %t15 = and i64 %t1, 4503599627370495
  %t16 = lshr i64 %t15, 29
  %t17 = trunc i64 %t16 to i32
  %t18 = or i32 %t9, 2143289344
  %t19 = or i32 %t18, %t17
  %t20 = bitcast i32 %t19 to float
  ret float %t20
}

define double @__trunctfdf2(fp128 %v0) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = sub i128 128, 1
  %t3 = shl i128 1, %t2
  %t4 = xor i128 %t3, -1
  %t5 = and i128 %t1, %t4
  %t6 = sub i128 %t5, 1
  %t7 = shl i128 1, 112
  %t8 = sub i128 %t3, %t7
  %t9 = sub i128 %t8, 1
  %t10 = icmp uge i128 %t6, %t9
  %t11 = xor i1 %t10, true
  br i1 %t11, label %b1, label %b2
b1:
  %v1 = call i128 @significand_f128(i128 %t1)
  %v2 = call signext i32 @exponent_f128(i128 %t1)
  %t12 = icmp slt i128 %t1, 0
  %v3 = call double @nearest_f64_i128(i1 %t12, i128 %v1, i32 signext %v2)
  ret double %v3
b2:
  %t13 = icmp slt i128 %t1, 0
  %t14 = zext i1 %t13 to i64
  %t15 = shl i64 %t14, 63
  %t16 = icmp eq i128 %t5, 0
  br i1 %t16, label %b3, label %b4
b3:
  %t17 = bitcast i64 %t15 to double
  ret double %t17
b4:
  %t18 = icmp eq i128 %t5, %t8
  br i1 %t18, label %b5, label %b6
b5:
  %t19 = or i64 %t15, 9218868437227405312
  %t20 = bitcast i64 %t19 to double
  ret double %t20
b6:
  %t21 = sub i128 %t7, 1
  %t22 = and i128 %t1, %t21
  %t23 = sub i128 112, 52
  %t24 = lshr i128 %t22, %t23
  %t25 = trunc i128 %t24 to i64
  %t26 = or i64 %t15, 9221120237041090560
  %t27 = or i64 %t26, %t25
  %t28 = bitcast i64 %t27 to double
  ret double %t28
}

define float @__trunctfsf2(fp128 %v0) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = sub i128 128, 1
  %t3 = shl i128 1, %t2
  %t4 = xor i128 %t3, -1
  %t5 = and i128 %t1, %t4
  %t6 = sub i128 %t5, 1
  %t7 = shl i128 1, 112
  %t8 = sub i128 %t3, %t7
  %t9 = sub i128 %t8, 1
  %t10 = icmp uge i128 %t6, %t9
  %t11 = xor i1 %t10, true
  br i1 %t11, label %b1, label %b2
b1:
  %v1 = call i128 @significand_f128(i128 %t1)
  %v2 = call signext i32 @exponent_f128(i128 %t1)
  %t12 = icmp slt i128 %t1, 0
  %v3 = call float @nearest_f32_i128(i1 %t12, i128 %v1, i32 signext %v2)
  ret float %v3
b2:
  %t13 = icmp slt i128 %t1, 0
  %t14 = zext i1 %t13 to i32
  %t15 = shl i32 %t14, 31
  %t16 = icmp eq i128 %t5, 0
  br i1 %t16, label %b3, label %b4
b3:
  %t17 = bitcast i32 %t15 to float
  ret float %t17
b4:
  %t18 = icmp eq i128 %t5, %t8
  br i1 %t18, label %b5, label %b6
b5:
  %t19 = or i32 %t15, 2139095040
  %t20 = bitcast i32 %t19 to float
  ret float %t20
b6:
  %t21 = sub i128 %t7, 1
  %t22 = and i128 %t1, %t21
  %t23 = sub i128 112, 23
  %t24 = lshr i128 %t22, %t23
  %t25 = trunc i128 %t24 to i32
  %t26 = or i32 %t15, 2143289344
  %t27 = or i32 %t26, %t25
  %t28 = bitcast i32 %t27 to float
  ret float %t28
}

define i64 @__udivdi3(i64 %v0, i64 %v1) nounwind {
b0:
  %v2 = call i64 @divide_i64(i64 %v0, i64 %v1, i1 false)
  ret i64 %v2
}

define signext i32 @__udivsi3(i32 signext %v0, i32 signext %v1) nounwind {
b0:
  %v2 = call signext i32 @divide_i32(i32 signext %v0, i32 signext %v1, i1 false)
  ret i32 %v2
}

define i128 @__udivti3(i128 %v0, i128 %v1) nounwind {
b0:
  %v2 = call i128 @divide_i128(i128 %v0, i128 %v1, i1 false)
  ret i128 %v2
}

define i64 @__umoddi3(i64 %v0, i64 %v1) nounwind {
b0:
  %v2 = call i64 @divide_i64(i64 %v0, i64 %v1, i1 true)
  ret i64 %v2
}

define signext i32 @__umodsi3(i32 signext %v0, i32 signext %v1) nounwind {
b0:
  %v2 = call signext i32 @divide_i32(i32 signext %v0, i32 signext %v1, i1 true)
  ret i32 %v2
}

define i128 @__umodti3(i128 %v0, i128 %v1) nounwind {
b0:
  %v2 = call i128 @divide_i128(i128 %v0, i128 %v1, i1 true)
  ret i128 %v2
}

define signext i32 @__unorddf2(double %v0, double %v1) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = and i64 %t1, 9223372036854775807
  %t3 = icmp ult i64 9218868437227405312, %t2
  %t4 = bitcast double %v1 to i64
  %t5 = and i64 %t4, 9223372036854775807
  %t6 = icmp ult i64 9218868437227405312, %t5
  %t7 = or i1 %t3, %t6
  %t8 = zext i1 %t7 to i32
  ret i32 %t8
}

define signext i32 @__unordsf2(float %v0, float %v1) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = and i32 %t1, 2147483647
  %t3 = icmp ult i32 2139095040, %t2
  %t4 = bitcast float %v1 to i32
  %t5 = and i32 %t4, 2147483647
  %t6 = icmp ult i32 2139095040, %t5
  %t7 = or i1 %t3, %t6
  %t8 = zext i1 %t7 to i32
  ret i32 %t8
}

define signext i32 @__unordtf2(fp128 %v0, fp128 %v1) nounwind {
b0:
  %t1 = sub i128 128, 1
  %t2 = shl i128 1, %t1
  %t3 = shl i128 1, 112
  %t4 = sub i128 %t2, %t3
  %t5 = bitcast fp128 %v0 to i128
  %t6 = xor i128 %t2, -1
  %t7 = and i128 %t5, %t6
  %t8 = icmp ult i128 %t4, %t7
  %t9 = bitcast fp128 %v1 to i128
  %t10 = and i128 %t9, %t6
  %t11 = icmp ult i128 %t4, %t10
  %t12 = or i1 %t8, %t11
  %t13 = zext i1 %t12 to i32
  ret i32 %t13
}

define signext i32 @bcmp(i64 %v0, i64 %v1, i64 %v2) nounwind {
b0:
  %v3 = call signext i32 @memcmp(i64 %v0, i64 %v1, i64 %v2)
  ret i32 %v3
}

define double @ceil(double %v0) nounwind {
b0:
  %v1 = call double @ceil_f64(double %v0)
  ret double %v1
}

define internal fp128 @ceil_f128(fp128 %v0) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = sub i128 128, 1
  %t3 = shl i128 1, %t2
  %t4 = xor i128 %t3, -1
  %t5 = and i128 %t1, %t4
  %t6 = lshr i128 %t5, 112
  %t7 = trunc i128 %t6 to i32
  %t8 = sub i32 %t7, 16383
  %t9 = icmp sge i32 %t8, 112
  br i1 %t9, label %b1, label %b2
b1:
  %v1 = call fp128 @unchanged_f128(fp128 %v0)
  ret fp128 %v1
b2:
  %t10 = sub i128 %t2, 112
  %t11 = sub i128 %t10, 1
  %t12 = shl i128 1, %t11
  %t13 = sub i128 %t12, 1
  %t14 = shl i128 %t13, 112
  %t15 = shl i128 1, 112
  %t16 = sub i128 %t14, %t15
  %t17 = icmp sge i32 %t8, 0
  br i1 %t17, label %b3, label %b4
b3:
  %t18 = zext i32 %t8 to i128
  %t19 = lshr i128 %t15, %t18
  %t20 = lshr i128 %t19, 1
  %t21 = sub i128 %t19, 1
  %t22 = and i128 %t1, %t21
  br label %b5
b4:
  br label %b5
b5:
  %v2 = phi i128 [%t19, %b3], [%t14, %b4]
  %v3 = phi i128 [%t20, %b3], [%t16, %b4]
  %v4 = phi i128 [%t22, %b3], [%t5, %b4]
  %t23 = sub i128 %t1, %v4
  %t24 = icmp ne i128 %v4, 0
  %t25 = icmp slt i128 %t1, 0
  %t26 = xor i1 %t25, true
  %t27 = and i1 %t24, %t26
  br i1 %t27, label %b6, label %b7
b6:
  %t28 = add i128 %t23, %v2
  br label %b8
b7:
  br label %b8
b8:
  %v5 = phi i128 [%t28, %b6], [%t23, %b7]
  %t29 = bitcast i128 %v5 to fp128
  ret fp128 %t29
}

define internal float @ceil_f32(float %v0) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = and i32 %t1, 2147483647
  %t3 = lshr i32 %t2, 23
  %t4 = sub i32 %t3, 127
  %t5 = icmp sge i32 %t4, 23
  br i1 %t5, label %b1, label %b2
b1:
  %v1 = call float @unchanged_f32(float %v0)
  ret float %v1
b2:
  %t6 = icmp sge i32 %t4, 0
  br i1 %t6, label %b3, label %b4
b3:
  %t7 = lshr i32 8388608, %t4
  %t8 = lshr i32 %t7, 1
  %t9 = sub i32 %t7, 1
  %t10 = and i32 %t1, %t9
  br label %b5
b4:
  br label %b5
b5:
  %v2 = phi i32 [%t7, %b3], [1065353216, %b4]
  %v3 = phi i32 [%t8, %b3], [1056964608, %b4]
  %v4 = phi i32 [%t10, %b3], [%t2, %b4]
  %t11 = sub i32 %t1, %v4
  %t12 = icmp ne i32 %v4, 0
  %t13 = icmp slt i32 %t1, 0
  %t14 = xor i1 %t13, true
  %t15 = and i1 %t12, %t14
  br i1 %t15, label %b6, label %b7
b6:
  %t16 = add i32 %t11, %v2
  br label %b8
b7:
  br label %b8
b8:
  %v5 = phi i32 [%t16, %b6], [%t11, %b7]
  %t17 = bitcast i32 %v5 to float
  ret float %t17
}

define internal double @ceil_f64(double %v0) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = and i64 %t1, 9223372036854775807
  %t3 = lshr i64 %t2, 52
  %t4 = trunc i64 %t3 to i32
  %t5 = sub i32 %t4, 1023
  %t6 = icmp sge i32 %t5, 52
  br i1 %t6, label %b1, label %b2
b1:
  %v1 = call double @unchanged_f64(double %v0)
  ret double %v1
b2:
  %t7 = icmp sge i32 %t5, 0
  br i1 %t7, label %b3, label %b4
b3:
  %t8 = zext i32 %t5 to i64
  %t9 = lshr i64 4503599627370496, %t8
  %t10 = lshr i64 %t9, 1
  %t11 = sub i64 %t9, 1
  %t12 = and i64 %t1, %t11
  br label %b5
b4:
  br label %b5
b5:
  %v2 = phi i64 [%t9, %b3], [4607182418800017408, %b4]
  %v3 = phi i64 [%t10, %b3], [4602678819172646912, %b4]
  %v4 = phi i64 [%t12, %b3], [%t2, %b4]
  %t13 = sub i64 %t1, %v4
  %t14 = icmp ne i64 %v4, 0
  %t15 = icmp slt i64 %t1, 0
  %t16 = xor i1 %t15, true
  %t17 = and i1 %t14, %t16
  br i1 %t17, label %b6, label %b7
b6:
  %t18 = add i64 %t13, %v2
  br label %b8
b7:
  br label %b8
b8:
  %v5 = phi i64 [%t18, %b6], [%t13, %b7]
  %t19 = bitcast i64 %v5 to double
  ret double %t19
}

define float @ceilf(float %v0) nounwind {
b0:
  %v1 = call float @ceil_f32(float %v0)
  ret float %v1
}

define fp128 @ceill(fp128 %v0) nounwind {
b0:
  %v1 = call fp128 @ceil_f128(fp128 %v0)
  ret fp128 %v1
}

define internal signext i32 @compare_f128(fp128 %v0, fp128 %v1, i32 signext %v2) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = bitcast fp128 %v1 to i128
  %t3 = sub i128 128, 1
  %t4 = shl i128 1, %t3
  %t5 = shl i128 1, 112
  %t6 = sub i128 %t4, %t5
  %t7 = xor i128 %t4, -1
  %t8 = and i128 %t1, %t7
  %t9 = icmp ult i128 %t6, %t8
  %t10 = and i128 %t2, %t7
  %t11 = icmp ult i128 %t6, %t10
  %t12 = or i1 %t9, %t11
  br i1 %t12, label %b1, label %b2
b1:
  ret i32 %v2
b2:
  %t13 = icmp slt i128 %t1, 0
  %t14 = sub i128 0, %t8
  %t15 = select i1 %t13, i128 %t14, i128 %t8
  %t16 = icmp slt i128 %t2, 0
  %t17 = sub i128 0, %t10
  %t18 = select i1 %t16, i128 %t17, i128 %t10
  %t19 = icmp slt i128 %t15, %t18
  br i1 %t19, label %b3, label %b4
b3:
  ret i32 -1
b4:
  %t20 = icmp ne i128 %t15, %t18
  %t21 = zext i1 %t20 to i32
  ret i32 %t21
}

define internal signext i32 @compare_f32(float %v0, float %v1, i32 signext %v2) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = bitcast float %v1 to i32
  %t3 = and i32 %t1, 2147483647
  %t4 = icmp ult i32 2139095040, %t3
  %t5 = and i32 %t2, 2147483647
  %t6 = icmp ult i32 2139095040, %t5
  %t7 = or i1 %t4, %t6
  br i1 %t7, label %b1, label %b2
b1:
  ret i32 %v2
b2:
  %t8 = icmp slt i32 %t1, 0
  %t9 = sub i32 0, %t3
  %t10 = select i1 %t8, i32 %t9, i32 %t3
  %t11 = icmp slt i32 %t2, 0
  %t12 = sub i32 0, %t5
  %t13 = select i1 %t11, i32 %t12, i32 %t5
  %t14 = icmp slt i32 %t10, %t13
  br i1 %t14, label %b3, label %b4
b3:
  ret i32 -1
b4:
  %t15 = icmp ne i32 %t10, %t13
  %t16 = zext i1 %t15 to i32
  ret i32 %t16
}

define internal signext i32 @compare_f64(double %v0, double %v1, i32 signext %v2) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = bitcast double %v1 to i64
  %t3 = and i64 %t1, 9223372036854775807
  %t4 = icmp ult i64 9218868437227405312, %t3
  %t5 = and i64 %t2, 9223372036854775807
  %t6 = icmp ult i64 9218868437227405312, %t5
  %t7 = or i1 %t4, %t6
  br i1 %t7, label %b1, label %b2
b1:
  ret i32 %v2
b2:
  %t8 = icmp slt i64 %t1, 0
  %t9 = sub i64 0, %t3
  %t10 = select i1 %t8, i64 %t9, i64 %t3
  %t11 = icmp slt i64 %t2, 0
  %t12 = sub i64 0, %t5
  %t13 = select i1 %t11, i64 %t12, i64 %t5
  %t14 = icmp slt i64 %t10, %t13
  br i1 %t14, label %b3, label %b4
b3:
  ret i32 -1
b4:
  %t15 = icmp ne i64 %t10, %t13
  %t16 = zext i1 %t15 to i32
  ret i32 %t16
}

define internal void @copy_downward(i64 %v0, i64 %v1, i64 %v2) nounwind {
b0:
  %t1 = add i64 %v0, %v2
  %t2 = add i64 %v1, %v2
  %t3 = icmp uge i64 %v2, 8
  %t4 = xor i64 %t1, %t2
  %t5 = and i64 %t4, 7
  %t6 = icmp eq i64 %t5, 0
  %t7 = and i1 %t3, %t6
  br i1 %t7, label %b1, label %b2
b1:
  br label %b3
b2:
  br label %b9
b3:
  %v3 = phi i64 [%t2, %b1], [%t12, %b4]
  %v4 = phi i64 [%t1, %b1], [%t11, %b4]
  %t8 = and i64 %v4, 7
  %t9 = icmp eq i64 %t8, 0
  %t10 = xor i1 %t9, true
  br i1 %t10, label %b4, label %b5
b4:
  %t11 = sub i64 %v4, 1
  %t12 = sub i64 %v3, 1
  %t13 = inttoptr i64 %t12 to ptr
  %v5 = load i8, ptr %t13
  %t14 = inttoptr i64 %t11 to ptr
  store i8 %v5, ptr %t14
  br label %b3
b5:
  br label %b6
b6:
  %v7 = phi i64 [%v3, %b5], [%t20, %b7]
  %v8 = phi i64 [%v4, %b5], [%t19, %b7]
  %t15 = add i64 %v0, 8
  %t16 = sub i64 %t15, 1
  %t17 = and i64 %t16, -8
  %t18 = icmp ne i64 %v8, %t17
  br i1 %t18, label %b7, label %b8
b7:
  %t19 = sub i64 %v8, 8
  %t20 = sub i64 %v7, 8
  %t21 = inttoptr i64 %t20 to ptr
  %v9 = load i64, ptr %t21
  %t22 = inttoptr i64 %t19 to ptr
  store i64 %v9, ptr %t22
  br label %b6
b8:
  br label %b9
b9:
  %v11 = phi i64 [%t2, %b2], [%v7, %b8]
  %v12 = phi i64 [%t1, %b2], [%v8, %b8]
  br label %b10
b10:
  %v13 = phi i64 [%v11, %b9], [%t25, %b11]
  %v14 = phi i64 [%v12, %b9], [%t24, %b11]
  %t23 = icmp ne i64 %v14, %v0
  br i1 %t23, label %b11, label %b12
b11:
  %t24 = sub i64 %v14, 1
  %t25 = sub i64 %v13, 1
  %t26 = inttoptr i64 %t25 to ptr
  %v15 = load i8, ptr %t26
  %t27 = inttoptr i64 %t24 to ptr
  store i8 %v15, ptr %t27
  br label %b10
b12:
  ret void
}

define internal void @copy_upward(i64 %v0, i64 %v1, i64 %v2) nounwind {
b0:
  %t1 = add i64 %v0, %v2
  %t2 = icmp uge i64 %v2, 8
  %t3 = xor i64 %v0, %v1
  %t4 = and i64 %t3, 7
  %t5 = icmp eq i64 %t4, 0
  %t6 = and i1 %t2, %t5
  br i1 %t6, label %b1, label %b2
b1:
  br label %b3
b2:
  br label %b9
b3:
  %v3 = phi i64 [%v0, %b1], [%t12, %b4]
  %v4 = phi i64 [%v1, %b1], [%t13, %b4]
  %t7 = and i64 %v3, 7
  %t8 = icmp eq i64 %t7, 0
  %t9 = xor i1 %t8, true
  br i1 %t9, label %b4, label %b5
b4:
  %t10 = inttoptr i64 %v4 to ptr
  %v5 = load i8, ptr %t10
  %t11 = inttoptr i64 %v3 to ptr
  store i8 %v5, ptr %t11
  %t12 = add i64 %v3, 1
  %t13 = add i64 %v4, 1
  br label %b3
b5:
  br label %b6
b6:
  %v7 = phi i64 [%v3, %b5], [%t18, %b7]
  %v8 = phi i64 [%v4, %b5], [%t19, %b7]
  %t14 = and i64 %t1, -8
  %t15 = icmp ne i64 %v7, %t14
  br i1 %t15, label %b7, label %b8
b7:
  %t16 = inttoptr i64 %v8 to ptr
  %v9 = load i64, ptr %t16
  %t17 = inttoptr i64 %v7 to ptr
  store i64 %v9, ptr %t17
  %t18 = add i64 %v7, 8
  %t19 = add i64 %v8, 8
  br label %b6
b8:
  br label %b9
b9:
  %v11 = phi i64 [%v0, %b2], [%v7, %b8]
  %v12 = phi i64 [%v1, %b2], [%v8, %b8]
  br label %b10
b10:
  %v13 = phi i64 [%v11, %b9], [%t23, %b11]
  %v14 = phi i64 [%v12, %b9], [%t24, %b11]
  %t20 = icmp ne i64 %v13, %t1
  br i1 %t20, label %b11, label %b12
b11:
  %t21 = inttoptr i64 %v14 to ptr
  %v15 = load i8, ptr %t21
  %t22 = inttoptr i64 %v13 to ptr
  store i8 %v15, ptr %t22
  %t23 = add i64 %v13, 1
  %t24 = add i64 %v14, 1
  br label %b10
b12:
  ret void
}

define double @copysign(double %v0, double %v1) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = and i64 %t1, 9223372036854775807
  %t3 = bitcast double %v1 to i64
  %t4 = and i64 %t3, -9223372036854775808
  %t5 = or i64 %t2, %t4
  %t6 = bitcast i64 %t5 to double
  ret double %t6
}

define float @copysignf(float %v0, float %v1) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = and i32 %t1, 2147483647
  %t3 = bitcast float %v1 to i32
  %t4 = and i32 %t3, -2147483648
  %t5 = or i32 %t2, %t4
  %t6 = bitcast i32 %t5 to float
  ret float %t6
}

define fp128 @copysignl(fp128 %v0, fp128 %v1) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = sub i128 128, 1
  %t3 = shl i128 1, %t2
  %t4 = xor i128 %t3, -1
  %t5 = and i128 %t1, %t4
  %t6 = bitcast fp128 %v1 to i128
  %t7 = and i128 %t6, %t3
  %t8 = or i128 %t5, %t7
  %t9 = bitcast i128 %t8 to fp128
  ret fp128 %t9
}

define internal i128 @divide_i128(i128 %v0, i128 %v1, i1 %v2) nounwind {
b0:
  %t1 = icmp ult i128 %v0, %v1
  %t2 = icmp eq i128 %v1, 0
  %t3 = or i1 %t1, %t2
  br i1 %t3, label %b1, label %b2
b1:
  %t4 = select i1 %v2, i128 %v0, i128 0
  ret i128 %t4
b2:
  %t5 = lshr i128 %v0, 64
  %t6 = icmp eq i128 %t5, 0
  br i1 %t6, label %b3, label %b4
b3:
  br i1 %v2, label %b5, label %b6
b4:
  %v3 = call signext i32 @leading_zeros_i128(i128 %v1)
  %v4 = call signext i32 @leading_zeros_i128(i128 %v0)
  %t7 = sub i32 %v3, %v4
  %t8 = zext i32 %t7 to i128
  %t9 = shl i128 %v1, %t8
  br label %b7
b5:
  %t10 = trunc i128 %v0 to i64
  %t11 = trunc i128 %v1 to i64
  %t12 = urem i64 %t10, %t11
  %t13 = zext i64 %t12 to i128
  ret i128 %t13
b6:
  %t14 = trunc i128 %v0 to i64
  %t15 = trunc i128 %v1 to i64
  %t16 = udiv i64 %t14, %t15
  %t17 = zext i64 %t16 to i128
  ret i128 %t17
b7:
  %v5 = phi i128 [%v0, %b4], [%v9, %b12]
  %v6 = phi i128 [%t9, %b4], [%t24, %b12]
  %v7 = phi i32 [%t7, %b4], [%t25, %b12]
  %v8 = phi i128 [0, %b4], [%v10, %b12]
  %t18 = icmp sge i32 %v7, 0
  br i1 %t18, label %b8, label %b9
b8:
  %t19 = shl i128 %v8, 1
  %t20 = icmp uge i128 %v5, %v6
  br i1 %t20, label %b10, label %b11
b9:
  %t21 = select i1 %v2, i128 %v5, i128 %v8
  ret i128 %t21
b10:
  %t22 = sub i128 %v5, %v6
  %t23 = or i128 %t19, 1
  br label %b12
b11:
  br label %b12
b12:
  %v9 = phi i128 [%t22, %b10], [%v5, %b11]
  %v10 = phi i128 [%t23, %b10], [%t19, %b11]
  %t24 = lshr i128 %v6, 1
  %t25 = sub i32 %v7, 1
  br label %b7
}

define internal signext i32 @divide_i32(i32 signext %v0, i32 signext %v1, i1 %v2) nounwind {
b0:
  %t1 = icmp ult i32 %v0, %v1
  %t2 = icmp eq i32 %v1, 0
  %t3 = or i1 %t1, %t2
  br i1 %t3, label %b1, label %b2
b1:
  %t4 = select i1 %v2, i32 %v0, i32 0
  ret i32 %t4
b2:
  %v3 = call signext i32 @leading_zeros_i32(i32 signext %v1)
  %v4 = call signext i32 @leading_zeros_i32(i32 signext %v0)
  %t5 = sub i32 %v3, %v4
  %t6 = shl i32 %v1, %t5
  br label %b3
b3:
  %v5 = phi i32 [%v0, %b2], [%v9, %b8]
  %v6 = phi i32 [%t6, %b2], [%t13, %b8]
  %v7 = phi i32 [%t5, %b2], [%t14, %b8]
  %v8 = phi i32 [0, %b2], [%v10, %b8]
  %t7 = icmp sge i32 %v7, 0
  br i1 %t7, label %b4, label %b5
b4:
  %t8 = shl i32 %v8, 1
  %t9 = icmp uge i32 %v5, %v6
  br i1 %t9, label %b6, label %b7
b5:
  %t10 = select i1 %v2, i32 %v5, i32 %v8
  ret i32 %t10
b6:
  %t11 = sub i32 %v5, %v6
  %t12 = or i32 %t8, 1
  br label %b8
b7:
  br label %b8
b8:
  %v9 = phi i32 [%t11, %b6], [%v5, %b7]
  %v10 = phi i32 [%t12, %b6], [%t8, %b7]
  %t13 = lshr i32 %v6, 1
  %t14 = sub i32 %v7, 1
  br label %b3
}

define internal i64 @divide_i64(i64 %v0, i64 %v1, i1 %v2) nounwind {
b0:
  %t1 = icmp ult i64 %v0, %v1
  %t2 = icmp eq i64 %v1, 0
  %t3 = or i1 %t1, %t2
  br i1 %t3, label %b1, label %b2
b1:
  %t4 = select i1 %v2, i64 %v0, i64 0
  ret i64 %t4
b2:
  %v3 = call signext i32 @leading_zeros_i64(i64 %v1)
  %v4 = call signext i32 @leading_zeros_i64(i64 %v0)
  %t5 = sub i32 %v3, %v4
  %t6 = zext i32 %t5 to i64
  %t7 = shl i64 %v1, %t6
  br label %b3
b3:
  %v5 = phi i64 [%v0, %b2], [%v9, %b8]
  %v6 = phi i64 [%t7, %b2], [%t14, %b8]
  %v7 = phi i32 [%t5, %b2], [%t15, %b8]
  %v8 = phi i64 [0, %b2], [%v10, %b8]
  %t8 = icmp sge i32 %v7, 0
  br i1 %t8, label %b4, label %b5
b4:
  %t9 = shl i64 %v8, 1
  %t10 = icmp uge i64 %v5, %v6
  br i1 %t10, label %b6, label %b7
b5:
  %t11 = select i1 %v2, i64 %v5, i64 %v8
  ret i64 %t11
b6:
  %t12 = sub i64 %v5, %v6
  %t13 = or i64 %t9, 1
  br label %b8
b7:
  br label %b8
b8:
  %v9 = phi i64 [%t12, %b6], [%v5, %b7]
  %v10 = phi i64 [%t13, %b6], [%t9, %b7]
  %t14 = lshr i64 %v6, 1
  %t15 = sub i32 %v7, 1
  br label %b3
}

define internal signext i32 @exponent_f128(i128 %v0) nounwind {
b0:
  %t1 = sub i128 128, 1
  %t2 = shl i128 1, %t1
  %t3 = xor i128 %t2, -1
  %t4 = and i128 %v0, %t3
  %t5 = shl i128 1, 112
  %t6 = icmp ult i128 %t4, %t5
  br i1 %t6, label %b1, label %b2
b1:
  %t7 = sub i128 %t5, 1
  %t8 = and i128 %v0, %t7
  %v1 = call signext i32 @leading_zeros_i128(i128 %t8)
  %t9 = sub i32 -16493, %v1
  ret i32 %t9
b2:
  %t10 = lshr i128 %t4, 112
  %t11 = trunc i128 %t10 to i32
  %t12 = sub i32 %t11, 16383
  %t13 = sub i32 %t12, 126
  ret i32 %t13
}

define internal signext i32 @exponent_f32(i32 signext %v0) nounwind {
b0:
  %t1 = and i32 %v0, 2147483647
  %t2 = icmp ult i32 %t1, 8388608
  br i1 %t2, label %b1, label %b2
b1:
  %t3 = and i32 %v0, 8388607
  %v1 = call signext i32 @leading_zeros_i32(i32 signext %t3)
  %t4 = sub i32 -148, %v1
  ret i32 %t4
b2:
  %t5 = lshr i32 %t1, 23
  %t6 = sub i32 %t5, 127
  %t7 = sub i32 %t6, 30
  ret i32 %t7
}

define internal signext i32 @exponent_f64(i64 %v0) nounwind {
b0:
  %t1 = and i64 %v0, 9223372036854775807
  %t2 = icmp ult i64 %t1, 4503599627370496
  br i1 %t2, label %b1, label %b2
b1:
  %t3 = and i64 %v0, 4503599627370495
  %v1 = call signext i32 @leading_zeros_i64(i64 %t3)
  %t4 = sub i32 -1073, %v1
  ret i32 %t4
b2:
  %t5 = lshr i64 %t1, 52
  %t6 = trunc i64 %t5 to i32
  %t7 = sub i32 %t6, 1023
  %t8 = sub i32 %t7, 62
  ret i32 %t8
}

define double @fabs(double %v0) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = and i64 %t1, 9223372036854775807
  %t3 = bitcast i64 %t2 to double
  ret double %t3
}

define float @fabsf(float %v0) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = and i32 %t1, 2147483647
  %t3 = bitcast i32 %t2 to float
  ret float %t3
}

define fp128 @fabsl(fp128 %v0) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = sub i128 128, 1
  %t3 = shl i128 1, %t2
  %t4 = xor i128 %t3, -1
  %t5 = and i128 %t1, %t4
  %t6 = bitcast i128 %t5 to fp128
  ret fp128 %t6
}

define double @floor(double %v0) nounwind {
b0:
  %v1 = call double @floor_f64(double %v0)
  ret double %v1
}

define internal fp128 @floor_f128(fp128 %v0) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = sub i128 128, 1
  %t3 = shl i128 1, %t2
  %t4 = xor i128 %t3, -1
  %t5 = and i128 %t1, %t4
  %t6 = lshr i128 %t5, 112
  %t7 = trunc i128 %t6 to i32
  %t8 = sub i32 %t7, 16383
  %t9 = icmp sge i32 %t8, 112
  br i1 %t9, label %b1, label %b2
b1:
  %v1 = call fp128 @unchanged_f128(fp128 %v0)
  ret fp128 %v1
b2:
  %t10 = sub i128 %t2, 112
  %t11 = sub i128 %t10, 1
  %t12 = shl i128 1, %t11
  %t13 = sub i128 %t12, 1
  %t14 = shl i128 %t13, 112
  %t15 = shl i128 1, 112
  %t16 = sub i128 %t14, %t15
  %t17 = icmp sge i32 %t8, 0
  br i1 %t17, label %b3, label %b4
b3:
  %t18 = zext i32 %t8 to i128
  %t19 = lshr i128 %t15, %t18
  %t20 = lshr i128 %t19, 1
  %t21 = sub i128 %t19, 1
  %t22 = and i128 %t1, %t21
  br label %b5
b4:
  br label %b5
b5:
  %v2 = phi i128 [%t19, %b3], [%t14, %b4]
  %v3 = phi i128 [%t20, %b3], [%t16, %b4]
  %v4 = phi i128 [%t22, %b3], [%t5, %b4]
  %t23 = sub i128 %t1, %v4
  %t24 = icmp ne i128 %v4, 0
  %t25 = icmp slt i128 %t1, 0
  %t26 = and i1 %t24, %t25
  br i1 %t26, label %b6, label %b7
b6:
  %t27 = add i128 %t23, %v2
  br label %b8
b7:
  br label %b8
b8:
  %v5 = phi i128 [%t27, %b6], [%t23, %b7]
  %t28 = bitcast i128 %v5 to fp128
  ret fp128 %t28
}

define internal float @floor_f32(float %v0) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = and i32 %t1, 2147483647
  %t3 = lshr i32 %t2, 23
  %t4 = sub i32 %t3, 127
  %t5 = icmp sge i32 %t4, 23
  br i1 %t5, label %b1, label %b2
b1:
  %v1 = call float @unchanged_f32(float %v0)
  ret float %v1
b2:
  %t6 = icmp sge i32 %t4, 0
  br i1 %t6, label %b3, label %b4
b3:
  %t7 = lshr i32 8388608, %t4
  %t8 = lshr i32 %t7, 1
  %t9 = sub i32 %t7, 1
  %t10 = and i32 %t1, %t9
  br label %b5
b4:
  br label %b5
b5:
  %v2 = phi i32 [%t7, %b3], [1065353216, %b4]
  %v3 = phi i32 [%t8, %b3], [1056964608, %b4]
  %v4 = phi i32 [%t10, %b3], [%t2, %b4]
  %t11 = sub i32 %t1, %v4
  %t12 = icmp ne i32 %v4, 0
  %t13 = icmp slt i32 %t1, 0
  %t14 = and i1 %t12, %t13
  br i1 %t14, label %b6, label %b7
b6:
  %t15 = add i32 %t11, %v2
  br label %b8
b7:
  br label %b8
b8:
  %v5 = phi i32 [%t15, %b6], [%t11, %b7]
  %t16 = bitcast i32 %v5 to float
  ret float %t16
}

define internal double @floor_f64(double %v0) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = and i64 %t1, 9223372036854775807
  %t3 = lshr i64 %t2, 52
  %t4 = trunc i64 %t3 to i32
  %t5 = sub i32 %t4, 1023
  %t6 = icmp sge i32 %t5, 52
  br i1 %t6, label %b1, label %b2
b1:
  %v1 = call double @unchanged_f64(double %v0)
  ret double %v1
b2:
  %t7 = icmp sge i32 %t5, 0
  br i1 %t7, label %b3, label %b4
b3:
  %t8 = zext i32 %t5 to i64
  %t9 = lshr i64 4503599627370496, %t8
  %t10 = lshr i64 %t9, 1
  %t11 = sub i64 %t9, 1
  %t12 = and i64 %t1, %t11
  br label %b5
b4:
  br label %b5
b5:
  %v2 = phi i64 [%t9, %b3], [4607182418800017408, %b4]
  %v3 = phi i64 [%t10, %b3], [4602678819172646912, %b4]
  %v4 = phi i64 [%t12, %b3], [%t2, %b4]
  %t13 = sub i64 %t1, %v4
  %t14 = icmp ne i64 %v4, 0
  %t15 = icmp slt i64 %t1, 0
  %t16 = and i1 %t14, %t15
  br i1 %t16, label %b6, label %b7
b6:
  %t17 = add i64 %t13, %v2
  br label %b8
b7:
  br label %b8
b8:
  %v5 = phi i64 [%t17, %b6], [%t13, %b7]
  %t18 = bitcast i64 %v5 to double
  ret double %t18
}

define float @floorf(float %v0) nounwind {
b0:
  %v1 = call float @floor_f32(float %v0)
  ret float %v1
}

define fp128 @floorl(fp128 %v0) nounwind {
b0:
  %v1 = call fp128 @floor_f128(fp128 %v0)
  ret fp128 %v1
}

define double @fma(double %v0, double %v1, double %v2) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = bitcast double %v1 to i64
  %t3 = bitcast double %v2 to i64
  %t4 = and i64 %t1, 9223372036854775807
  %t5 = sub i64 %t4, 1
  %t6 = icmp uge i64 %t5, 9218868437227405311
  %t7 = and i64 %t2, 9223372036854775807
  %t8 = sub i64 %t7, 1
  %t9 = icmp uge i64 %t8, 9218868437227405311
  %t10 = or i1 %t6, %t9
  br i1 %t10, label %b1, label %b2
b1:
  %v3 = call double @__muldf3(double %v0, double %v1)
  %v4 = call double @__adddf3(double %v3, double %v2)
  ret double %v4
b2:
  %t11 = and i64 %t3, 9223372036854775807
  %t12 = icmp eq i64 %t11, 0
  br i1 %t12, label %b3, label %b4
b3:
  %v5 = call double @__muldf3(double %v0, double %v1)
  ret double %v5
b4:
  %t13 = sub i64 %t11, 1
  %t14 = icmp uge i64 %t13, 9218868437227405311
  br i1 %t14, label %b5, label %b6
b5:
  %v6 = call double @unchanged_f64(double %v2)
  ret double %v6
b6:
  %v7 = call i64 @significand_f64(i64 %t1)
  %v8 = call i64 @significand_f64(i64 %t2)
  %t15 = zext i64 %v7 to i128
  %t16 = zext i64 %v8 to i128
  %t17 = mul i128 %t15, %t16
  %v9 = call signext i32 @exponent_f64(i64 %t1)
  %v10 = call signext i32 @exponent_f64(i64 %t2)
  %t18 = add i32 %v9, %v10
  %v11 = call i64 @significand_f64(i64 %t3)
  %t19 = zext i64 %v11 to i128
  %t20 = sub i128 64, 1
  %t21 = shl i128 %t19, %t20
  %v12 = call signext i32 @exponent_f64(i64 %t3)
  %t22 = sub i32 %v12, 63
  %t23 = icmp slt i32 %t18, %t22
  br i1 %t23, label %b7, label %b8
b7:
  %t24 = sub i32 %t22, %t18
  %v13 = call i128 @shift_sticky_i128(i128 %t17, i32 signext %t24)
  br label %b9
b8:
  %t25 = sub i32 %t18, %t22
  %v14 = call i128 @shift_sticky_i128(i128 %t21, i32 signext %t25)
  br label %b9
b9:
  %v15 = phi i128 [%v13, %b7], [%t17, %b8]
  %v16 = phi i32 [%t22, %b7], [%t18, %b8]
  %v17 = phi i128 [%t21, %b7], [%v14, %b8]
  %t26 = xor i64 %t1, %t2
  %t27 = icmp slt i64 %t26, 0
  %t28 = sub i128 0, %v15
  %t29 = select i1 %t27, i128 %t28, i128 %v15
  %t30 = icmp slt i64 %t3, 0
  %t31 = sub i128 0, %v17
  %t32 = select i1 %t30, i128 %t31, i128 %v17
  %t33 = add i128 %t29, %t32
  %t34 = icmp eq i128 %t33, 0
  br i1 %t34, label %b10, label %b11
b10:
  %t35 = bitcast i64 0 to double
  ret double %t35
b11:
  %t36 = icmp slt i128 %t33, 0
  %t37 = sub i128 0, %t33
  %t38 = select i1 %t36, i128 %t37, i128 %t33
  %v18 = call double @nearest_f64_i128(i1 %t36, i128 %t38, i32 signext %v16)
  ret double %v18
}

define float @fmaf(float %v0, float %v1, float %v2) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = bitcast float %v1 to i32
  %t3 = bitcast float %v2 to i32
  %t4 = and i32 %t1, 2147483647
  %t5 = sub i32 %t4, 1
  %t6 = icmp uge i32 %t5, 2139095039
  %t7 = and i32 %t2, 2147483647
  %t8 = sub i32 %t7, 1
  %t9 = icmp uge i32 %t8, 2139095039
  %t10 = or i1 %t6, %t9
  br i1 %t10, label %b1, label %b2
b1:
  %v3 = call float @__mulsf3(float %v0, float %v1)
  %v4 = call float @__addsf3(float %v3, float %v2)
  ret float %v4
b2:
  %t11 = and i32 %t3, 2147483647
  %t12 = icmp eq i32 %t11, 0
  br i1 %t12, label %b3, label %b4
b3:
  %v5 = call float @__mulsf3(float %v0, float %v1)
  ret float %v5
b4:
  %t13 = sub i32 %t11, 1
  %t14 = icmp uge i32 %t13, 2139095039
  br i1 %t14, label %b5, label %b6
b5:
  %v6 = call float @unchanged_f32(float %v2)
  ret float %v6
b6:
  %v7 = call signext i32 @significand_f32(i32 signext %t1)
  %v8 = call signext i32 @significand_f32(i32 signext %t2)
  %t15 = zext i32 %v7 to i64
  %t16 = zext i32 %v8 to i64
  %t17 = mul i64 %t15, %t16
  %v9 = call signext i32 @exponent_f32(i32 signext %t1)
  %v10 = call signext i32 @exponent_f32(i32 signext %t2)
  %t18 = add i32 %v9, %v10
  %v11 = call signext i32 @significand_f32(i32 signext %t3)
  %t19 = zext i32 %v11 to i64
  %t20 = shl i64 %t19, 31
  %v12 = call signext i32 @exponent_f32(i32 signext %t3)
  %t21 = sub i32 %v12, 31
  %t22 = icmp slt i32 %t18, %t21
  br i1 %t22, label %b7, label %b8
b7:
  %t23 = sub i32 %t21, %t18
  %v13 = call i64 @shift_sticky_i64(i64 %t17, i32 signext %t23)
  br label %b9
b8:
  %t24 = sub i32 %t18, %t21
  %v14 = call i64 @shift_sticky_i64(i64 %t20, i32 signext %t24)
  br label %b9
b9:
  %v15 = phi i64 [%v13, %b7], [%t17, %b8]
  %v16 = phi i32 [%t21, %b7], [%t18, %b8]
  %v17 = phi i64 [%t20, %b7], [%v14, %b8]
  %t25 = xor i32 %t1, %t2
  %t26 = icmp slt i32 %t25, 0
  %t27 = sub i64 0, %v15
  %t28 = select i1 %t26, i64 %t27, i64 %v15
  %t29 = icmp slt i32 %t3, 0
  %t30 = sub i64 0, %v17
  %t31 = select i1 %t29, i64 %t30, i64 %v17
  %t32 = add i64 %t28, %t31
  %t33 = icmp eq i64 %t32, 0
  br i1 %t33, label %b10, label %b11
b10:
  %t34 = bitcast i32 0 to float
  ret float %t34
b11:
  %t35 = icmp slt i64 %t32, 0
  %t36 = sub i64 0, %t32
  %t37 = select i1 %t35, i64 %t36, i64 %t32
  %v18 = call float @nearest_f32_i64(i1 %t35, i64 %t37, i32 signext %v16)
  ret float %v18
}

define fp128 @fmal(fp128 %v0, fp128 %v1, fp128 %v2) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = bitcast fp128 %v1 to i128
  %t3 = bitcast fp128 %v2 to i128
  %t4 = sub i128 128, 1
  %t5 = shl i128 1, %t4
  %t6 = xor i128 %t5, -1
  %t7 = and i128 %t1, %t6
  %t8 = sub i128 %t7, 1
  %t9 = shl i128 1, 112
  %t10 = sub i128 %t5, %t9
  %t11 = sub i128 %t10, 1
  %t12 = icmp uge i128 %t8, %t11
  %t13 = and i128 %t2, %t6
  %t14 = sub i128 %t13, 1
  %t15 = icmp uge i128 %t14, %t11
  %t16 = or i1 %t12, %t15
  br i1 %t16, label %b1, label %b2
b1:
  %v3 = call fp128 @__multf3(fp128 %v0, fp128 %v1)
  %v4 = call fp128 @__addtf3(fp128 %v3, fp128 %v2)
  ret fp128 %v4
b2:
  %t17 = and i128 %t3, %t6
  %t18 = icmp eq i128 %t17, 0
  br i1 %t18, label %b3, label %b4
b3:
  %v5 = call fp128 @__multf3(fp128 %v0, fp128 %v1)
  ret fp128 %v5
b4:
  %t19 = sub i128 %t17, 1
  %t20 = icmp uge i128 %t19, %t11
  br i1 %t20, label %b5, label %b6
b5:
  %v6 = call fp128 @unchanged_f128(fp128 %v2)
  ret fp128 %v6
b6:
  %v7 = call i128 @significand_f128(i128 %t1)
  %v8 = call i128 @significand_f128(i128 %t2)
  %t21 = zext i128 %v7 to i256
  %t22 = zext i128 %v8 to i256
  %t23 = mul i256 %t21, %t22
  %v9 = call signext i32 @exponent_f128(i128 %t1)
  %v10 = call signext i32 @exponent_f128(i128 %t2)
  %t24 = add i32 %v9, %v10
  %v11 = call i128 @significand_f128(i128 %t3)
  %t25 = zext i128 %v11 to i256
  %t26 = sub i256 128, 1
  %t27 = shl i256 %t25, %t26
  %v12 = call signext i32 @exponent_f128(i128 %t3)
  %t28 = sub i32 %v12, 127
  %t29 = icmp slt i32 %t24, %t28
  br i1 %t29, label %b7, label %b8
b7:
  %t30 = sub i32 %t28, %t24
  %v13 = call i256 @shift_sticky_i256(i256 %t23, i32 signext %t30)
  br label %b9
b8:
  %t31 = sub i32 %t24, %t28
  %v14 = call i256 @shift_sticky_i256(i256 %t27, i32 signext %t31)
  br label %b9
b9:
  %v15 = phi i256 [%v13, %b7], [%t23, %b8]
  %v16 = phi i32 [%t28, %b7], [%t24, %b8]
  %v17 = phi i256 [%t27, %b7], [%v14, %b8]
  %t32 = xor i128 %t1, %t2
  %t33 = icmp slt i128 %t32, 0
  %t34 = sub i256 0, %v15
  %t35 = select i1 %t33, i256 %t34, i256 %v15
  %t36 = icmp slt i128 %t3, 0
  %t37 = sub i256 0, %v17
  %t38 = select i1 %t36, i256 %t37, i256 %v17
  %t39 = add i256 %t35, %t38
  %t40 = icmp eq i256 %t39, 0
  br i1 %t40, label %b10, label %b11
b10:
  %t41 = bitcast i128 0 to fp128
  ret fp128 %t41
b11:
  %t42 = icmp slt i256 %t39, 0
  %t43 = sub i256 0, %t39
  %t44 = select i1 %t42, i256 %t43, i256 %t39
  %v18 = call fp128 @nearest_f128_i256(i1 %t42, i256 %t44, i32 signext %v16)
  ret fp128 %v18
}

define double @fmax(double %v0, double %v1) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = bitcast double %v1 to i64
  %t3 = and i64 %t1, 9223372036854775807
  %t4 = icmp ult i64 9218868437227405312, %t3
  br i1 %t4, label %b1, label %b2
b1:
  %t5 = and i64 %t2, 9223372036854775807
  %t6 = icmp ult i64 9218868437227405312, %t5
  %t7 = or i64 %t1, 2251799813685248
  %t8 = select i1 %t6, i64 %t7, i64 %t2
  %t9 = bitcast i64 %t8 to double
  ret double %t9
b2:
  %t10 = and i64 %t2, 9223372036854775807
  %t11 = icmp ult i64 9218868437227405312, %t10
  %t12 = icmp slt i64 %t1, 0
  %t13 = xor i64 %t3, -1
  %t14 = select i1 %t12, i64 %t13, i64 %t1
  %t15 = icmp slt i64 %t2, 0
  %t16 = xor i64 %t10, -1
  %t17 = select i1 %t15, i64 %t16, i64 %t2
  %t18 = icmp sge i64 %t14, %t17
  %t19 = or i1 %t11, %t18
  br i1 %t19, label %b3, label %b4
b3:
  ret double %v0
b4:
  ret double %v1
}

define float @fmaxf(float %v0, float %v1) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = bitcast float %v1 to i32
  %t3 = and i32 %t1, 2147483647
  %t4 = icmp ult i32 2139095040, %t3
  br i1 %t4, label %b1, label %b2
b1:
  %t5 = and i32 %t2, 2147483647
  %t6 = icmp ult i32 2139095040, %t5
  %t7 = or i32 %t1, 4194304
  %t8 = select i1 %t6, i32 %t7, i32 %t2
  %t9 = bitcast i32 %t8 to float
  ret float %t9
b2:
  %t10 = and i32 %t2, 2147483647
  %t11 = icmp ult i32 2139095040, %t10
  %t12 = icmp slt i32 %t1, 0
  %t13 = xor i32 %t3, -1
  %t14 = select i1 %t12, i32 %t13, i32 %t1
  %t15 = icmp slt i32 %t2, 0
  %t16 = xor i32 %t10, -1
  %t17 = select i1 %t15, i32 %t16, i32 %t2
  %t18 = icmp sge i32 %t14, %t17
  %t19 = or i1 %t11, %t18
  br i1 %t19, label %b3, label %b4
b3:
  ret float %v0
b4:
  ret float %v1
}

define fp128 @fmaxl(fp128 %v0, fp128 %v1) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = bitcast fp128 %v1 to i128
  %t3 = sub i128 128, 1
  %t4 = shl i128 1, %t3
  %t5 = shl i128 1, 112
  %t6 = sub i128 %t4, %t5
  %t7 = xor i128 %t4, -1
  %t8 = and i128 %t1, %t7
  %t9 = icmp ult i128 %t6, %t8
  br i1 %t9, label %b1, label %b2
b1:
  %t10 = and i128 %t2, %t7
  %t11 = icmp ult i128 %t6, %t10
  %t12 = sub i128 112, 1
  %t13 = shl i128 1, %t12
  %t14 = or i128 %t1, %t13
  %t15 = select i1 %t11, i128 %t14, i128 %t2
  %t16 = bitcast i128 %t15 to fp128
  ret fp128 %t16
b2:
  %t17 = and i128 %t2, %t7
  %t18 = icmp ult i128 %t6, %t17
  %t19 = icmp slt i128 %t1, 0
  %t20 = xor i128 %t8, -1
  %t21 = select i1 %t19, i128 %t20, i128 %t1
  %t22 = icmp slt i128 %t2, 0
  %t23 = xor i128 %t17, -1
  %t24 = select i1 %t22, i128 %t23, i128 %t2
  %t25 = icmp sge i128 %t21, %t24
  %t26 = or i1 %t18, %t25
  br i1 %t26, label %b3, label %b4
b3:
  ret fp128 %v0
b4:
  ret fp128 %v1
}

define double @fmin(double %v0, double %v1) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = bitcast double %v1 to i64
  %t3 = and i64 %t1, 9223372036854775807
  %t4 = icmp ult i64 9218868437227405312, %t3
  br i1 %t4, label %b1, label %b2
b1:
  %t5 = and i64 %t2, 9223372036854775807
  %t6 = icmp ult i64 9218868437227405312, %t5
  %t7 = or i64 %t1, 2251799813685248
  %t8 = select i1 %t6, i64 %t7, i64 %t2
  %t9 = bitcast i64 %t8 to double
  ret double %t9
b2:
  %t10 = and i64 %t2, 9223372036854775807
  %t11 = icmp ult i64 9218868437227405312, %t10
  %t12 = icmp slt i64 %t1, 0
  %t13 = xor i64 %t3, -1
  %t14 = select i1 %t12, i64 %t13, i64 %t1
  %t15 = icmp slt i64 %t2, 0
  %t16 = xor i64 %t10, -1
  %t17 = select i1 %t15, i64 %t16, i64 %t2
  %t18 = icmp slt i64 %t14, %t17
  %t19 = or i1 %t11, %t18
  br i1 %t19, label %b3, label %b4
b3:
  ret double %v0
b4:
  ret double %v1
}

define float @fminf(float %v0, float %v1) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = bitcast float %v1 to i32
  %t3 = and i32 %t1, 2147483647
  %t4 = icmp ult i32 2139095040, %t3
  br i1 %t4, label %b1, label %b2
b1:
  %t5 = and i32 %t2, 2147483647
  %t6 = icmp ult i32 2139095040, %t5
  %t7 = or i32 %t1, 4194304
  %t8 = select i1 %t6, i32 %t7, i32 %t2
  %t9 = bitcast i32 %t8 to float
  ret float %t9
b2:
  %t10 = and i32 %t2, 2147483647
  %t11 = icmp ult i32 2139095040, %t10
  %t12 = icmp slt i32 %t1, 0
  %t13 = xor i32 %t3, -1
  %t14 = select i1 %t12, i32 %t13, i32 %t1
  %t15 = icmp slt i32 %t2, 0
  %t16 = xor i32 %t10, -1
  %t17 = select i1 %t15, i32 %t16, i32 %t2
  %t18 = icmp slt i32 %t14, %t17
  %t19 = or i1 %t11, %t18
  br i1 %t19, label %b3, label %b4
b3:
  ret float %v0
b4:
  ret float %v1
}

define fp128 @fminl(fp128 %v0, fp128 %v1) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = bitcast fp128 %v1 to i128
  %t3 = sub i128 128, 1
  %t4 = shl i128 1, %t3
  %t5 = shl i128 1, 112
  %t6 = sub i128 %t4, %t5
  %t7 = xor i128 %t4, -1
  %t8 = and i128 %t1, %t7
  %t9 = icmp ult i128 %t6, %t8
  br i1 %t9, label %b1, label %b2
b1:
  %t10 = and i128 %t2, %t7
  %t11 = icmp ult i128 %t6, %t10
  %t12 = sub i128 112, 1
  %t13 = shl i128 1, %t12
  %t14 = or i128 %t1, %t13
  %t15 = select i1 %t11, i128 %t14, i128 %t2
  %t16 = bitcast i128 %t15 to fp128
  ret fp128 %t16
b2:
  %t17 = and i128 %t2, %t7
  %t18 = icmp ult i128 %t6, %t17
  %t19 = icmp slt i128 %t1, 0
  %t20 = xor i128 %t8, -1
  %t21 = select i1 %t19, i128 %t20, i128 %t1
  %t22 = icmp slt i128 %t2, 0
  %t23 = xor i128 %t17, -1
  %t24 = select i1 %t22, i128 %t23, i128 %t2
  %t25 = icmp slt i128 %t21, %t24
  %t26 = or i1 %t18, %t25
  br i1 %t26, label %b3, label %b4
b3:
  ret fp128 %v0
b4:
  ret fp128 %v1
}

define double @fmod(double %v0, double %v1) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = bitcast double %v1 to i64
  %t3 = and i64 %t1, 9223372036854775807
  %t4 = icmp ult i64 9218868437227405312, %t3
  %t5 = and i64 %t2, 9223372036854775807
  %t6 = icmp ult i64 9218868437227405312, %t5
  %t7 = or i1 %t4, %t6
  br i1 %t7, label %b1, label %b2
b1:
  %t8 = select i1 %t4, i64 %t1, i64 %t2
  %t9 = or i64 %t8, 2251799813685248
  %t10 = bitcast i64 %t9 to double
  ret double %t10
b2:
  %t11 = icmp eq i64 %t3, 9218868437227405312
  %t12 = icmp eq i64 %t5, 0
  %t13 = or i1 %t11, %t12
  br i1 %t13, label %b3, label %b4
b3:
  %t14 = bitcast i64 9221120237041090560 to double
  ret double %t14
b4:
  %t15 = icmp ult i64 %t3, %t5
  br i1 %t15, label %b5, label %b6
b5:
  ret double %v0
b6:
  %v2 = call i64 @significand_f64(i64 %t1)
  %v3 = call i64 @significand_f64(i64 %t2)
  %v4 = call signext i32 @exponent_f64(i64 %t2)
  %v5 = call signext i32 @exponent_f64(i64 %t1)
  %t16 = sub i32 %v5, %v4
  br label %b7
b7:
  %v6 = phi i64 [%v2, %b6], [%t21, %b12]
  %v7 = phi i32 [%t16, %b6], [%t22, %b12]
  %t17 = icmp sge i32 %v7, 0
  br i1 %t17, label %b8, label %b9
b8:
  %t18 = icmp uge i64 %v6, %v3
  br i1 %t18, label %b10, label %b11
b9:
  %t19 = icmp eq i64 %v6, 0
  br i1 %t19, label %b13, label %b14
b10:
  %t20 = sub i64 %v6, %v3
  br label %b12
b11:
  br label %b12
b12:
  %v8 = phi i64 [%t20, %b10], [%v6, %b11]
  %t21 = shl i64 %v8, 1
  %t22 = sub i32 %v7, 1
  br label %b7
b13:
  %t23 = and i64 %t1, -9223372036854775808
  %t24 = bitcast i64 %t23 to double
  ret double %t24
b14:
  %t25 = icmp slt i64 %t1, 0
  %t26 = sub i32 %v4, 1
  %v9 = call double @nearest_f64_i64(i1 %t25, i64 %v6, i32 signext %t26)
  ret double %v9
}

define float @fmodf(float %v0, float %v1) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = bitcast float %v1 to i32
  %t3 = and i32 %t1, 2147483647
  %t4 = icmp ult i32 2139095040, %t3
  %t5 = and i32 %t2, 2147483647
  %t6 = icmp ult i32 2139095040, %t5
  %t7 = or i1 %t4, %t6
  br i1 %t7, label %b1, label %b2
b1:
  %t8 = select i1 %t4, i32 %t1, i32 %t2
  %t9 = or i32 %t8, 4194304
  %t10 = bitcast i32 %t9 to float
  ret float %t10
b2:
  %t11 = icmp eq i32 %t3, 2139095040
  %t12 = icmp eq i32 %t5, 0
  %t13 = or i1 %t11, %t12
  br i1 %t13, label %b3, label %b4
b3:
  %t14 = bitcast i32 2143289344 to float
  ret float %t14
b4:
  %t15 = icmp ult i32 %t3, %t5
  br i1 %t15, label %b5, label %b6
b5:
  ret float %v0
b6:
  %v2 = call signext i32 @significand_f32(i32 signext %t1)
  %v3 = call signext i32 @significand_f32(i32 signext %t2)
  %v4 = call signext i32 @exponent_f32(i32 signext %t2)
  %v5 = call signext i32 @exponent_f32(i32 signext %t1)
  %t16 = sub i32 %v5, %v4
  br label %b7
b7:
  %v6 = phi i32 [%v2, %b6], [%t21, %b12]
  %v7 = phi i32 [%t16, %b6], [%t22, %b12]
  %t17 = icmp sge i32 %v7, 0
  br i1 %t17, label %b8, label %b9
b8:
  %t18 = icmp uge i32 %v6, %v3
  br i1 %t18, label %b10, label %b11
b9:
  %t19 = icmp eq i32 %v6, 0
  br i1 %t19, label %b13, label %b14
b10:
  %t20 = sub i32 %v6, %v3
  br label %b12
b11:
  br label %b12
b12:
  %v8 = phi i32 [%t20, %b10], [%v6, %b11]
  %t21 = shl i32 %v8, 1
  %t22 = sub i32 %v7, 1
  br label %b7
b13:
  %t23 = and i32 %t1, -2147483648
  %t24 = bitcast i32 %t23 to float
  ret float %t24
b14:
  %t25 = icmp slt i32 %t1, 0
  %t26 = sub i32 %v4, 1
  %v9 = call float @nearest_f32_i32(i1 %t25, i32 signext %v6, i32 signext %t26)
  ret float %v9
}

define fp128 @fmodl(fp128 %v0, fp128 %v1) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = bitcast fp128 %v1 to i128
  %t3 = sub i128 128, 1
  %t4 = shl i128 1, %t3
  %t5 = shl i128 1, 112
  %t6 = sub i128 %t4, %t5
  %t7 = xor i128 %t4, -1
  %t8 = and i128 %t1, %t7
  %t9 = icmp ult i128 %t6, %t8
  %t10 = and i128 %t2, %t7
  %t11 = icmp ult i128 %t6, %t10
  %t12 = or i1 %t9, %t11
  br i1 %t12, label %b1, label %b2
b1:
  %t13 = select i1 %t9, i128 %t1, i128 %t2
  %t14 = sub i128 112, 1
  %t15 = shl i128 1, %t14
  %t16 = or i128 %t13, %t15
  %t17 = bitcast i128 %t16 to fp128
  ret fp128 %t17
b2:
  %t18 = icmp eq i128 %t8, %t6
  %t19 = icmp eq i128 %t10, 0
  %t20 = or i1 %t18, %t19
  br i1 %t20, label %b3, label %b4
b3:
  %t21 = sub i128 112, 1
  %t22 = shl i128 1, %t21
  %t23 = or i128 %t6, %t22
  %t24 = bitcast i128 %t23 to fp128
  ret fp128 %t24
b4:
  %t25 = icmp ult i128 %t8, %t10
  br i1 %t25, label %b5, label %b6
b5:
  ret fp128 %v0
b6:
  %v2 = call i128 @significand_f128(i128 %t1)
  %v3 = call i128 @significand_f128(i128 %t2)
  %v4 = call signext i32 @exponent_f128(i128 %t2)
  %v5 = call signext i32 @exponent_f128(i128 %t1)
  %t26 = sub i32 %v5, %v4
  br label %b7
b7:
  %v6 = phi i128 [%v2, %b6], [%t31, %b12]
  %v7 = phi i32 [%t26, %b6], [%t32, %b12]
  %t27 = icmp sge i32 %v7, 0
  br i1 %t27, label %b8, label %b9
b8:
  %t28 = icmp uge i128 %v6, %v3
  br i1 %t28, label %b10, label %b11
b9:
  %t29 = icmp eq i128 %v6, 0
  br i1 %t29, label %b13, label %b14
b10:
  %t30 = sub i128 %v6, %v3
  br label %b12
b11:
  br label %b12
b12:
  %v8 = phi i128 [%t30, %b10], [%v6, %b11]
  %t31 = shl i128 %v8, 1
  %t32 = sub i32 %v7, 1
  br label %b7
b13:
  %t33 = and i128 %t1, %t4
  %t34 = bitcast i128 %t33 to fp128
  ret fp128 %t34
b14:
  %t35 = icmp slt i128 %t1, 0
  %t36 = sub i32 %v4, 1
  %v9 = call fp128 @nearest_f128_i128(i1 %t35, i128 %v6, i32 signext %t36)
  ret fp128 %v9
}

define double @frexp(double %v0, i64 %v1) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = and i64 %t1, 9223372036854775807
  %t3 = sub i64 %t2, 1
  %t4 = icmp uge i64 %t3, 9218868437227405311
  br i1 %t4, label %b1, label %b2
b1:
  %t5 = inttoptr i64 %v1 to ptr
  store i32 0, ptr %t5
  %v3 = call double @unchanged_f64(double %v0)
  ret double %v3
b2:
  %v4 = call signext i32 @exponent_f64(i64 %t1)
  %t6 = add i32 %v4, 63
  %t7 = inttoptr i64 %v1 to ptr
  store i32 %t6, ptr %t7
  %v6 = call i64 @significand_f64(i64 %t1)
  %t8 = icmp slt i64 %t1, 0
  %v7 = call double @nearest_f64_i64(i1 %t8, i64 %v6, i32 signext -63)
  ret double %v7
}

define float @frexpf(float %v0, i64 %v1) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = and i32 %t1, 2147483647
  %t3 = sub i32 %t2, 1
  %t4 = icmp uge i32 %t3, 2139095039
  br i1 %t4, label %b1, label %b2
b1:
  %t5 = inttoptr i64 %v1 to ptr
  store i32 0, ptr %t5
  %v3 = call float @unchanged_f32(float %v0)
  ret float %v3
b2:
  %v4 = call signext i32 @exponent_f32(i32 signext %t1)
  %t6 = add i32 %v4, 31
  %t7 = inttoptr i64 %v1 to ptr
  store i32 %t6, ptr %t7
  %v6 = call signext i32 @significand_f32(i32 signext %t1)
  %t8 = icmp slt i32 %t1, 0
  %v7 = call float @nearest_f32_i32(i1 %t8, i32 signext %v6, i32 signext -31)
  ret float %v7
}

define fp128 @frexpl(fp128 %v0, i64 %v1) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = sub i128 128, 1
  %t3 = shl i128 1, %t2
  %t4 = xor i128 %t3, -1
  %t5 = and i128 %t1, %t4
  %t6 = sub i128 %t5, 1
  %t7 = shl i128 1, 112
  %t8 = sub i128 %t3, %t7
  %t9 = sub i128 %t8, 1
  %t10 = icmp uge i128 %t6, %t9
  br i1 %t10, label %b1, label %b2
b1:
  %t11 = inttoptr i64 %v1 to ptr
  store i32 0, ptr %t11
  %v3 = call fp128 @unchanged_f128(fp128 %v0)
  ret fp128 %v3
b2:
  %v4 = call signext i32 @exponent_f128(i128 %t1)
  %t12 = add i32 %v4, 127
  %t13 = inttoptr i64 %v1 to ptr
  store i32 %t12, ptr %t13
  %v6 = call i128 @significand_f128(i128 %t1)
  %t14 = icmp slt i128 %t1, 0
  %v7 = call fp128 @nearest_f128_i128(i1 %t14, i128 %v6, i32 signext -127)
  ret fp128 %v7
}

define double @ldexp(double %v0, i32 signext %v1) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = and i64 %t1, 9223372036854775807
  %t3 = sub i64 %t2, 1
  %t4 = icmp uge i64 %t3, 9218868437227405311
  br i1 %t4, label %b1, label %b2
b1:
  %v2 = call double @unchanged_f64(double %v0)
  ret double %v2
b2:
  %t5 = icmp slt i32 4092, %v1
  %t6 = icmp slt i32 %v1, -4092
  %t7 = select i1 %t6, i32 -4092, i32 %v1
  %t8 = select i1 %t5, i32 4092, i32 %t7
  %v3 = call i64 @significand_f64(i64 %t1)
  %v4 = call signext i32 @exponent_f64(i64 %t1)
  %t9 = icmp slt i64 %t1, 0
  %t10 = add i32 %v4, %t8
  %v5 = call double @nearest_f64_i64(i1 %t9, i64 %v3, i32 signext %t10)
  ret double %v5
}

define float @ldexpf(float %v0, i32 signext %v1) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = and i32 %t1, 2147483647
  %t3 = sub i32 %t2, 1
  %t4 = icmp uge i32 %t3, 2139095039
  br i1 %t4, label %b1, label %b2
b1:
  %v2 = call float @unchanged_f32(float %v0)
  ret float %v2
b2:
  %t5 = icmp slt i32 508, %v1
  %t6 = icmp slt i32 %v1, -508
  %t7 = select i1 %t6, i32 -508, i32 %v1
  %t8 = select i1 %t5, i32 508, i32 %t7
  %v3 = call signext i32 @significand_f32(i32 signext %t1)
  %v4 = call signext i32 @exponent_f32(i32 signext %t1)
  %t9 = icmp slt i32 %t1, 0
  %t10 = add i32 %v4, %t8
  %v5 = call float @nearest_f32_i32(i1 %t9, i32 signext %v3, i32 signext %t10)
  ret float %v5
}

define fp128 @ldexpl(fp128 %v0, i32 signext %v1) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = sub i128 128, 1
  %t3 = shl i128 1, %t2
  %t4 = xor i128 %t3, -1
  %t5 = and i128 %t1, %t4
  %t6 = sub i128 %t5, 1
  %t7 = shl i128 1, 112
  %t8 = sub i128 %t3, %t7
  %t9 = sub i128 %t8, 1
  %t10 = icmp uge i128 %t6, %t9
  br i1 %t10, label %b1, label %b2
b1:
  %v2 = call fp128 @unchanged_f128(fp128 %v0)
  ret fp128 %v2
b2:
  %t11 = icmp slt i32 65532, %v1
  %t12 = icmp slt i32 %v1, -65532
  %t13 = select i1 %t12, i32 -65532, i32 %v1
  %t14 = select i1 %t11, i32 65532, i32 %t13
  %v3 = call i128 @significand_f128(i128 %t1)
  %v4 = call signext i32 @exponent_f128(i128 %t1)
  %t15 = icmp slt i128 %t1, 0
  %t16 = add i32 %v4, %t14
  %v5 = call fp128 @nearest_f128_i128(i1 %t15, i128 %v3, i32 signext %t16)
  ret fp128 %v5
}

define internal signext i32 @leading_zeros_i128(i128 %v0) nounwind {
b0:
  %t1 = lshr i128 %v0, 64
  %t2 = trunc i128 %t1 to i64
  %t3 = icmp ne i64 %t2, 0
  br i1 %t3, label %b1, label %b2
b1:
  %v1 = call signext i32 @leading_zeros_i64(i64 %t2)
  ret i32 %v1
b2:
  %t4 = trunc i128 %v0 to i64
  %v2 = call signext i32 @leading_zeros_i64(i64 %t4)
  %t5 = add i32 64, %v2
  ret i32 %t5
}

define internal signext i32 @leading_zeros_i256(i256 %v0) nounwind {
b0:
  %t1 = lshr i256 %v0, 128
  %t2 = trunc i256 %t1 to i128
  %t3 = icmp ne i128 %t2, 0
  br i1 %t3, label %b1, label %b2
b1:
  %v1 = call signext i32 @leading_zeros_i128(i128 %t2)
  ret i32 %v1
b2:
  %t4 = trunc i256 %v0 to i128
  %v2 = call signext i32 @leading_zeros_i128(i128 %t4)
  %t5 = add i32 128, %v2
  ret i32 %t5
}

define internal signext i32 @leading_zeros_i32(i32 signext %v0) nounwind {
b0:
  %t1 = lshr i32 %v0, 16
  %t2 = icmp eq i32 %t1, 0
  br i1 %t2, label %b1, label %b2
b1:
  %t3 = shl i32 %v0, 16
  br label %b3
b2:
  br label %b3
b3:
  %v1 = phi i32 [%t3, %b1], [%v0, %b2]
  %v2 = phi i32 [16, %b1], [0, %b2]
  %t4 = lshr i32 %v1, 24
  %t5 = icmp eq i32 %t4, 0
  br i1 %t5, label %b4, label %b5
b4:
  %t6 = shl i32 %v1, 8
  %t7 = add i32 %v2, 8
  br label %b6
b5:
  br label %b6
b6:
  %v3 = phi i32 [%t6, %b4], [%v1, %b5]
  %v4 = phi i32 [%t7, %b4], [%v2, %b5]
  %t8 = lshr i32 %v3, 28
  %t9 = icmp eq i32 %t8, 0
  br i1 %t9, label %b7, label %b8
b7:
  %t10 = shl i32 %v3, 4
  %t11 = add i32 %v4, 4
  br label %b9
b8:
  br label %b9
b9:
  %v5 = phi i32 [%t10, %b7], [%v3, %b8]
  %v6 = phi i32 [%t11, %b7], [%v4, %b8]
  %t12 = lshr i32 %v5, 30
  %t13 = icmp eq i32 %t12, 0
  br i1 %t13, label %b10, label %b11
b10:
  %t14 = shl i32 %v5, 2
  %t15 = add i32 %v6, 2
  br label %b12
b11:
  br label %b12
b12:
  %v7 = phi i32 [%t14, %b10], [%v5, %b11]
  %v8 = phi i32 [%t15, %b10], [%v6, %b11]
  %t16 = lshr i32 %v7, 31
  %t17 = icmp eq i32 %t16, 0
  br i1 %t17, label %b13, label %b14
b13:
  %t18 = shl i32 %v7, 1
  %t19 = add i32 %v8, 1
  br label %b15
b14:
  br label %b15
b15:
  %v9 = phi i32 [%t18, %b13], [%v7, %b14]
  %v10 = phi i32 [%t19, %b13], [%v8, %b14]
  ret i32 %v10
}

define internal signext i32 @leading_zeros_i64(i64 %v0) nounwind {
b0:
  %t1 = lshr i64 %v0, 32
  %t2 = icmp eq i64 %t1, 0
  br i1 %t2, label %b1, label %b2
b1:
  %t3 = shl i64 %v0, 32
  br label %b3
b2:
  br label %b3
b3:
  %v1 = phi i64 [%t3, %b1], [%v0, %b2]
  %v2 = phi i32 [32, %b1], [0, %b2]
  %t4 = lshr i64 %v1, 48
  %t5 = icmp eq i64 %t4, 0
  br i1 %t5, label %b4, label %b5
b4:
  %t6 = shl i64 %v1, 16
  %t7 = add i32 %v2, 16
  br label %b6
b5:
  br label %b6
b6:
  %v3 = phi i64 [%t6, %b4], [%v1, %b5]
  %v4 = phi i32 [%t7, %b4], [%v2, %b5]
  %t8 = lshr i64 %v3, 56
  %t9 = icmp eq i64 %t8, 0
  br i1 %t9, label %b7, label %b8
b7:
  %t10 = shl i64 %v3, 8
  %t11 = add i32 %v4, 8
  br label %b9
b8:
  br label %b9
b9:
  %v5 = phi i64 [%t10, %b7], [%v3, %b8]
  %v6 = phi i32 [%t11, %b7], [%v4, %b8]
  %t12 = lshr i64 %v5, 60
  %t13 = icmp eq i64 %t12, 0
  br i1 %t13, label %b10, label %b11
b10:
  %t14 = shl i64 %v5, 4
  %t15 = add i32 %v6, 4
  br label %b12
b11:
  br label %b12
b12:
  %v7 = phi i64 [%t14, %b10], [%v5, %b11]
  %v8 = phi i32 [%t15, %b10], [%v6, %b11]
  %t16 = lshr i64 %v7, 62
  %t17 = icmp eq i64 %t16, 0
  br i1 %t17, label %b13, label %b14
b13:
  %t18 = shl i64 %v7, 2
  %t19 = add i32 %v8, 2
  br label %b15
b14:
  br label %b15
b15:
  %v9 = phi i64 [%t18, %b13], [%v7, %b14]
  %v10 = phi i32 [%t19, %b13], [%v8, %b14]
  %t20 = lshr i64 %v9, 63
  %t21 = icmp eq i64 %t20, 0
  br i1 %t21, label %b16, label %b17
b16:
  %t22 = shl i64 %v9, 1
  %t23 = add i32 %v10, 1
  br label %b18
b17:
  br label %b18
b18:
  %v11 = phi i64 [%t22, %b16], [%v9, %b17]
  %v12 = phi i32 [%t23, %b16], [%v10, %b17]
  ret i32 %v12
}

define i64 @llrint(double %v0) nounwind {
b0:
  %v1 = call double @roundeven_f64(double %v0)
  %v2 = call i64 @__fixdfdi(double %v1)
  ret i64 %v2
}

define i64 @llrintf(float %v0) nounwind {
b0:
  %v1 = call float @roundeven_f32(float %v0)
  %v2 = call i64 @__fixsfdi(float %v1)
  ret i64 %v2
}

define i64 @llrintl(fp128 %v0) nounwind {
b0:
  %v1 = call fp128 @roundeven_f128(fp128 %v0)
  %v2 = call i64 @__fixtfdi(fp128 %v1)
  ret i64 %v2
}

define i64 @llround(double %v0) nounwind {
b0:
  %v1 = call double @round_f64(double %v0)
  %v2 = call i64 @__fixdfdi(double %v1)
  ret i64 %v2
}

define i64 @llroundf(float %v0) nounwind {
b0:
  %v1 = call float @round_f32(float %v0)
  %v2 = call i64 @__fixsfdi(float %v1)
  ret i64 %v2
}

define i64 @llroundl(fp128 %v0) nounwind {
b0:
  %v1 = call fp128 @round_f128(fp128 %v0)
  %v2 = call i64 @__fixtfdi(fp128 %v1)
  ret i64 %v2
}

define i64 @lrint(double %v0) nounwind {
b0:
  %v1 = call double @roundeven_f64(double %v0)
  %v2 = call i64 @__fixdfdi(double %v1)
  ret i64 %v2
}

define i64 @lrintf(float %v0) nounwind {
b0:
  %v1 = call float @roundeven_f32(float %v0)
  %v2 = call i64 @__fixsfdi(float %v1)
  ret i64 %v2
}

define i64 @lrintl(fp128 %v0) nounwind {
b0:
  %v1 = call fp128 @roundeven_f128(fp128 %v0)
  %v2 = call i64 @__fixtfdi(fp128 %v1)
  ret i64 %v2
}

define i64 @lround(double %v0) nounwind {
b0:
  %v1 = call double @round_f64(double %v0)
  %v2 = call i64 @__fixdfdi(double %v1)
  ret i64 %v2
}

define i64 @lroundf(float %v0) nounwind {
b0:
  %v1 = call float @round_f32(float %v0)
  %v2 = call i64 @__fixsfdi(float %v1)
  ret i64 %v2
}

define i64 @lroundl(fp128 %v0) nounwind {
b0:
  %v1 = call fp128 @round_f128(fp128 %v0)
  %v2 = call i64 @__fixtfdi(fp128 %v1)
  ret i64 %v2
}

define signext i32 @memcmp(i64 %v0, i64 %v1, i64 %v2) nounwind {
b0:
  %t1 = add i64 %v0, %v2
  br label %b1
b1:
  %v3 = phi i64 [%v0, %b0], [%t9, %b5]
  %v4 = phi i64 [%v1, %b0], [%t10, %b5]
  %t2 = icmp ne i64 %v3, %t1
  br i1 %t2, label %b2, label %b3
b2:
  %t3 = inttoptr i64 %v3 to ptr
  %v5 = load i8, ptr %t3
  %t4 = inttoptr i64 %v4 to ptr
  %v6 = load i8, ptr %t4
  %t5 = zext i8 %v5 to i32
  %t6 = zext i8 %v6 to i32
  %t7 = sub i32 %t5, %t6
  %t8 = icmp ne i32 %t7, 0
  br i1 %t8, label %b4, label %b5
b3:
  ret i32 0
b4:
  ret i32 %t7
b5:
  %t9 = add i64 %v3, 1
  %t10 = add i64 %v4, 1
  br label %b1
}

define i64 @memcpy(i64 %v0, i64 %v1, i64 %v2) nounwind {
b0:
  call void @copy_upward(i64 %v0, i64 %v1, i64 %v2)
  ret i64 %v0
}

define i64 @memmove(i64 %v0, i64 %v1, i64 %v2) nounwind {
b0:
  %t1 = sub i64 %v0, %v1
  %t2 = icmp ult i64 %t1, %v2
  br i1 %t2, label %b1, label %b2
b1:
  call void @copy_downward(i64 %v0, i64 %v1, i64 %v2)
  br label %b3
b2:
  call void @copy_upward(i64 %v0, i64 %v1, i64 %v2)
  br label %b3
b3:
  ret i64 %v0
}

define i64 @memset(i64 %v0, i32 signext %v1, i64 %v2) nounwind {
b0:
  %t1 = trunc i32 %v1 to i8
  %t2 = add i64 %v0, %v2
  %t3 = icmp uge i64 %v2, 8
  br i1 %t3, label %b1, label %b2
b1:
  %t4 = zext i8 %t1 to i64
  %t5 = shl i64 %t4, 8
  %t6 = or i64 %t4, %t5
  %t7 = shl i64 %t6, 16
  %t8 = or i64 %t6, %t7
  %t9 = shl i64 %t8, 32
  %t10 = or i64 %t8, %t9
  br label %b3
b2:
  br label %b9
b3:
  %v3 = phi i64 [%v0, %b1], [%t15, %b4]
  %t11 = and i64 %v3, 7
  %t12 = icmp eq i64 %t11, 0
  %t13 = xor i1 %t12, true
  br i1 %t13, label %b4, label %b5
b4:
  %t14 = inttoptr i64 %v3 to ptr
  store i8 %t1, ptr %t14
  %t15 = add i64 %v3, 1
  br label %b3
b5:
  br label %b6
b6:
  %v5 = phi i64 [%v3, %b5], [%t19, %b7]
  %t16 = and i64 %t2, -8
  %t17 = icmp ne i64 %v5, %t16
  br i1 %t17, label %b7, label %b8
b7:
  %t18 = inttoptr i64 %v5 to ptr
  store i64 %t10, ptr %t18
  %t19 = add i64 %v5, 8
  br label %b6
b8:
  br label %b9
b9:
  %v7 = phi i64 [%v0, %b2], [%v5, %b8]
  br label %b10
b10:
  %v8 = phi i64 [%v7, %b9], [%t22, %b11]
  %t20 = icmp ne i64 %v8, %t2
  br i1 %t20, label %b11, label %b12
b11:
  %t21 = inttoptr i64 %v8 to ptr
  store i8 %t1, ptr %t21
  %t22 = add i64 %v8, 1
  br label %b10
b12:
  ret i64 %v0
}

define double @modf(double %v0, i64 %v1) nounwind {
b0:
  %v2 = call double @trunc_f64(double %v0)
  %t1 = inttoptr i64 %v1 to ptr
  store double %v2, ptr %t1
  %t2 = bitcast double %v0 to i64
  %t3 = and i64 %t2, 9223372036854775807
  %t4 = icmp eq i64 %t3, 9218868437227405312
  br i1 %t4, label %b1, label %b2
b1:
  %t5 = and i64 %t2, -9223372036854775808
  %t6 = bitcast i64 %t5 to double
  ret double %t6
b2:
  %v4 = call double @__subdf3(double %v0, double %v2)
  %t7 = and i64 %t2, -9223372036854775808
  %t8 = bitcast double %v4 to i64
  %t9 = or i64 %t7, %t8
  %t10 = bitcast i64 %t9 to double
  ret double %t10
}

define float @modff(float %v0, i64 %v1) nounwind {
b0:
  %v2 = call float @trunc_f32(float %v0)
  %t1 = inttoptr i64 %v1 to ptr
  store float %v2, ptr %t1
  %t2 = bitcast float %v0 to i32
  %t3 = and i32 %t2, 2147483647
  %t4 = icmp eq i32 %t3, 2139095040
  br i1 %t4, label %b1, label %b2
b1:
  %t5 = and i32 %t2, -2147483648
  %t6 = bitcast i32 %t5 to float
  ret float %t6
b2:
  %v4 = call float @__subsf3(float %v0, float %v2)
  %t7 = and i32 %t2, -2147483648
  %t8 = bitcast float %v4 to i32
  %t9 = or i32 %t7, %t8
  %t10 = bitcast i32 %t9 to float
  ret float %t10
}

define fp128 @modfl(fp128 %v0, i64 %v1) nounwind {
b0:
  %v2 = call fp128 @trunc_f128(fp128 %v0)
  %t1 = inttoptr i64 %v1 to ptr
  store fp128 %v2, ptr %t1
  %t2 = bitcast fp128 %v0 to i128
  %t3 = sub i128 128, 1
  %t4 = shl i128 1, %t3
  %t5 = xor i128 %t4, -1
  %t6 = and i128 %t2, %t5
  %t7 = shl i128 1, 112
  %t8 = sub i128 %t4, %t7
  %t9 = icmp eq i128 %t6, %t8
  br i1 %t9, label %b1, label %b2
b1:
  %t10 = and i128 %t2, %t4
  %t11 = bitcast i128 %t10 to fp128
  ret fp128 %t11
b2:
  %v4 = call fp128 @__subtf3(fp128 %v0, fp128 %v2)
  %t12 = and i128 %t2, %t4
  %t13 = bitcast fp128 %v4 to i128
  %t14 = or i128 %t12, %t13
  %t15 = bitcast i128 %t14 to fp128
  ret fp128 %t15
}

define double @nearbyint(double %v0) nounwind {
b0:
  %v1 = call double @roundeven_f64(double %v0)
  ret double %v1
}

define float @nearbyintf(float %v0) nounwind {
b0:
  %v1 = call float @roundeven_f32(float %v0)
  ret float %v1
}

define fp128 @nearbyintl(fp128 %v0) nounwind {
b0:
  %v1 = call fp128 @roundeven_f128(fp128 %v0)
  ret fp128 %v1
}

define internal fp128 @nearest_f128_i128(i1 %v0, i128 %v1, i32 signext %v2) nounwind {
b0:
  %t1 = icmp slt i128 %v1, 0
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = lshr i128 %v1, 1
  %t3 = and i128 %v1, 1
  %t4 = icmp ne i128 %t3, 0
  %t5 = zext i1 %t4 to i128
  %t6 = or i128 %t2, %t5
  %t7 = add i32 %v2, 1
  br label %b6
b2:
  %t8 = shl i128 %v1, 1
  %t9 = icmp sge i128 %t8, 0
  br i1 %t9, label %b3, label %b4
b3:
  %v3 = call signext i32 @leading_zeros_i128(i128 %v1)
  %t10 = sub i32 %v3, 1
  %t11 = zext i32 %t10 to i128
  %t12 = shl i128 %v1, %t11
  %t13 = sub i32 %v2, %t10
  br label %b5
b4:
  br label %b5
b5:
  %v4 = phi i128 [%t12, %b3], [%v1, %b4]
  %v5 = phi i32 [%t13, %b3], [%v2, %b4]
  br label %b6
b6:
  %v6 = phi i128 [%t6, %b1], [%v4, %b5]
  %v7 = phi i32 [%t7, %b1], [%v5, %b5]
  %t14 = zext i1 %v0 to i128
  %t15 = sub i128 128, 1
  %t16 = shl i128 %t14, %t15
  %t17 = add i32 %v7, 16509
  %t18 = icmp slt i32 32766, %t17
  br i1 %t18, label %b7, label %b8
b7:
  %t19 = shl i128 1, %t15
  %t20 = shl i128 1, 112
  %t21 = sub i128 %t19, %t20
  %t22 = or i128 %t16, %t21
  %t23 = bitcast i128 %t22 to fp128
  ret fp128 %t23
b8:
  %t24 = icmp slt i32 %t17, 1
  br i1 %t24, label %b9, label %b10
b9:
  %t25 = sub i32 1, %t17
  %v8 = call i128 @shift_sticky_i128(i128 %v6, i32 signext %t25)
  br label %b11
b10:
  br label %b11
b11:
  %v9 = phi i128 [%v8, %b9], [%v6, %b10]
  %v10 = phi i32 [1, %b9], [%t17, %b10]
  %t26 = sub i128 %t15, 112
  %t27 = sub i128 %t26, 1
  %t28 = lshr i128 %v9, %t27
  %t29 = and i128 %t28, 1
  %t30 = sub i128 %t27, 1
  %t31 = shl i128 1, %t30
  %t32 = sub i128 %t31, 1
  %t33 = add i128 %v9, %t32
  %t34 = add i128 %t33, %t29
  %t35 = lshr i128 %t34, %t27
  %t36 = sub i32 %v10, 1
  %t37 = zext i32 %t36 to i128
  %t38 = shl i128 %t37, 112
  %t39 = add i128 %t38, %t35
  %t40 = or i128 %t16, %t39
  %t41 = bitcast i128 %t40 to fp128
  ret fp128 %t41
}

define internal fp128 @nearest_f128_i256(i1 %v0, i256 %v1, i32 signext %v2) nounwind {
b0:
  %v3 = call signext i32 @leading_zeros_i256(i256 %v1)
  %t1 = zext i32 %v3 to i256
  %t2 = shl i256 %v1, %t1
  %t3 = sub i256 256, 128
  %t4 = lshr i256 %t2, %t3
  %t5 = trunc i256 %t4 to i128
  %t6 = shl i256 %t2, 128
  %t7 = icmp ne i256 %t6, 0
  %t8 = zext i1 %t7 to i128
  %t9 = or i128 %t5, %t8
  %t10 = sub i32 %v2, %v3
  %t11 = add i32 %t10, 128
  %v4 = call fp128 @nearest_f128_i128(i1 %v0, i128 %t9, i32 signext %t11)
  ret fp128 %v4
}

define internal fp128 @nearest_f128_i32(i1 %v0, i32 signext %v1, i32 signext %v2) nounwind {
b0:
  %t1 = zext i32 %v1 to i128
  %v3 = call fp128 @nearest_f128_i128(i1 %v0, i128 %t1, i32 signext %v2)
  ret fp128 %v3
}

define internal fp128 @nearest_f128_i64(i1 %v0, i64 %v1, i32 signext %v2) nounwind {
b0:
  %t1 = zext i64 %v1 to i128
  %v3 = call fp128 @nearest_f128_i128(i1 %v0, i128 %t1, i32 signext %v2)
  ret fp128 %v3
}

define internal float @nearest_f32_i128(i1 %v0, i128 %v1, i32 signext %v2) nounwind {
b0:
  %v3 = call signext i32 @leading_zeros_i128(i128 %v1)
  %t1 = zext i32 %v3 to i128
  %t2 = shl i128 %v1, %t1
  %t3 = sub i128 128, 32
  %t4 = lshr i128 %t2, %t3
  %t5 = trunc i128 %t4 to i32
  %t6 = shl i128 %t2, 32
  %t7 = icmp ne i128 %t6, 0
  %t8 = zext i1 %t7 to i32
  %t9 = or i32 %t5, %t8
  %t10 = sub i32 %v2, %v3
  %t11 = add i32 %t10, 96
  %v4 = call float @nearest_f32_i32(i1 %v0, i32 signext %t9, i32 signext %t11)
  ret float %v4
}

define internal float @nearest_f32_i32(i1 %v0, i32 signext %v1, i32 signext %v2) nounwind {
b0:
  %t1 = icmp slt i32 %v1, 0
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = lshr i32 %v1, 1
  %t3 = and i32 %v1, 1
  %t4 = icmp ne i32 %t3, 0
  %t5 = zext i1 %t4 to i32
  %t6 = or i32 %t2, %t5
  %t7 = add i32 %v2, 1
  br label %b6
b2:
  %t8 = shl i32 %v1, 1
  %t9 = icmp sge i32 %t8, 0
  br i1 %t9, label %b3, label %b4
b3:
  %v3 = call signext i32 @leading_zeros_i32(i32 signext %v1)
  %t10 = sub i32 %v3, 1
  %t11 = shl i32 %v1, %t10
  %t12 = sub i32 %v2, %t10
  br label %b5
b4:
  br label %b5
b5:
  %v4 = phi i32 [%t11, %b3], [%v1, %b4]
  %v5 = phi i32 [%t12, %b3], [%v2, %b4]
  br label %b6
b6:
  %v6 = phi i32 [%t6, %b1], [%v4, %b5]
  %v7 = phi i32 [%t7, %b1], [%v5, %b5]
  %t13 = zext i1 %v0 to i32
  %t14 = shl i32 %t13, 31
  %t15 = add i32 %v7, 157
  %t16 = icmp slt i32 254, %t15
  br i1 %t16, label %b7, label %b8
b7:
  %t17 = or i32 %t14, 2139095040
  %t18 = bitcast i32 %t17 to float
  ret float %t18
b8:
  %t19 = icmp slt i32 %t15, 1
  br i1 %t19, label %b9, label %b10
b9:
  %t20 = sub i32 1, %t15
  %v8 = call signext i32 @shift_sticky_i32(i32 signext %v6, i32 signext %t20)
  br label %b11
b10:
  br label %b11
b11:
  %v9 = phi i32 [%v8, %b9], [%v6, %b10]
  %v10 = phi i32 [1, %b9], [%t15, %b10]
  %t21 = lshr i32 %v9, 7
  %t22 = and i32 %t21, 1
  %t23 = add i32 %v9, 63
  %t24 = add i32 %t23, %t22
  %t25 = lshr i32 %t24, 7
  %t26 = sub i32 %v10, 1
  %t27 = shl i32 %t26, 23
  %t28 = add i32 %t27, %t25
  %t29 = or i32 %t14, %t28
  %t30 = bitcast i32 %t29 to float
  ret float %t30
}

define internal float @nearest_f32_i64(i1 %v0, i64 %v1, i32 signext %v2) nounwind {
b0:
  %v3 = call signext i32 @leading_zeros_i64(i64 %v1)
  %t1 = zext i32 %v3 to i64
  %t2 = shl i64 %v1, %t1
  %t3 = lshr i64 %t2, 32
  %t4 = trunc i64 %t3 to i32
  %t5 = shl i64 %t2, 32
  %t6 = icmp ne i64 %t5, 0
  %t7 = zext i1 %t6 to i32
  %t8 = or i32 %t4, %t7
  %t9 = sub i32 %v2, %v3
  %t10 = add i32 %t9, 32
  %v4 = call float @nearest_f32_i32(i1 %v0, i32 signext %t8, i32 signext %t10)
  ret float %v4
}

define internal double @nearest_f64_i128(i1 %v0, i128 %v1, i32 signext %v2) nounwind {
b0:
  %v3 = call signext i32 @leading_zeros_i128(i128 %v1)
  %t1 = zext i32 %v3 to i128
  %t2 = shl i128 %v1, %t1
  %t3 = sub i128 128, 64
  %t4 = lshr i128 %t2, %t3
  %t5 = trunc i128 %t4 to i64
  %t6 = shl i128 %t2, 64
  %t7 = icmp ne i128 %t6, 0
  %t8 = zext i1 %t7 to i64
  %t9 = or i64 %t5, %t8
  %t10 = sub i32 %v2, %v3
  %t11 = add i32 %t10, 64
  %v4 = call double @nearest_f64_i64(i1 %v0, i64 %t9, i32 signext %t11)
  ret double %v4
}

define internal double @nearest_f64_i32(i1 %v0, i32 signext %v1, i32 signext %v2) nounwind {
b0:
  %t1 = zext i32 %v1 to i64
  %v3 = call double @nearest_f64_i64(i1 %v0, i64 %t1, i32 signext %v2)
  ret double %v3
}

define internal double @nearest_f64_i64(i1 %v0, i64 %v1, i32 signext %v2) nounwind {
b0:
  %t1 = icmp slt i64 %v1, 0
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = lshr i64 %v1, 1
  %t3 = and i64 %v1, 1
  %t4 = icmp ne i64 %t3, 0
  %t5 = zext i1 %t4 to i64
  %t6 = or i64 %t2, %t5
  %t7 = add i32 %v2, 1
  br label %b6
b2:
  %t8 = shl i64 %v1, 1
  %t9 = icmp sge i64 %t8, 0
  br i1 %t9, label %b3, label %b4
b3:
  %v3 = call signext i32 @leading_zeros_i64(i64 %v1)
  %t10 = sub i32 %v3, 1
  %t11 = zext i32 %t10 to i64
  %t12 = shl i64 %v1, %t11
  %t13 = sub i32 %v2, %t10
  br label %b5
b4:
  br label %b5
b5:
  %v4 = phi i64 [%t12, %b3], [%v1, %b4]
  %v5 = phi i32 [%t13, %b3], [%v2, %b4]
  br label %b6
b6:
  %v6 = phi i64 [%t6, %b1], [%v4, %b5]
  %v7 = phi i32 [%t7, %b1], [%v5, %b5]
  %t14 = zext i1 %v0 to i64
  %t15 = shl i64 %t14, 63
  %t16 = add i32 %v7, 1085
  %t17 = icmp slt i32 2046, %t16
  br i1 %t17, label %b7, label %b8
b7:
  %t18 = or i64 %t15, 9218868437227405312
  %t19 = bitcast i64 %t18 to double
  ret double %t19
b8:
  %t20 = icmp slt i32 %t16, 1
  br i1 %t20, label %b9, label %b10
b9:
  %t21 = sub i32 1, %t16
  %v8 = call i64 @shift_sticky_i64(i64 %v6, i32 signext %t21)
  br label %b11
b10:
  br label %b11
b11:
  %v9 = phi i64 [%v8, %b9], [%v6, %b10]
  %v10 = phi i32 [1, %b9], [%t16, %b10]
  %t22 = lshr i64 %v9, 10
  %t23 = and i64 %t22, 1
  %t24 = add i64 %v9, 511
  %t25 = add i64 %t24, %t23
  %t26 = lshr i64 %t25, 10
  %t27 = sub i32 %v10, 1
  %t28 = zext i32 %t27 to i64
  %t29 = shl i64 %t28, 52
  %t30 = add i64 %t29, %t26
  %t31 = or i64 %t15, %t30
  %t32 = bitcast i64 %t31 to double
  ret double %t32
}

define double @rint(double %v0) nounwind {
b0:
  %v1 = call double @roundeven_f64(double %v0)
  ret double %v1
}

define float @rintf(float %v0) nounwind {
b0:
  %v1 = call float @roundeven_f32(float %v0)
  ret float %v1
}

define fp128 @rintl(fp128 %v0) nounwind {
b0:
  %v1 = call fp128 @roundeven_f128(fp128 %v0)
  ret fp128 %v1
}

define double @round(double %v0) nounwind {
b0:
  %v1 = call double @round_f64(double %v0)
  ret double %v1
}

define internal fp128 @round_f128(fp128 %v0) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = sub i128 128, 1
  %t3 = shl i128 1, %t2
  %t4 = xor i128 %t3, -1
  %t5 = and i128 %t1, %t4
  %t6 = lshr i128 %t5, 112
  %t7 = trunc i128 %t6 to i32
  %t8 = sub i32 %t7, 16383
  %t9 = icmp sge i32 %t8, 112
  br i1 %t9, label %b1, label %b2
b1:
  %v1 = call fp128 @unchanged_f128(fp128 %v0)
  ret fp128 %v1
b2:
  %t10 = sub i128 %t2, 112
  %t11 = sub i128 %t10, 1
  %t12 = shl i128 1, %t11
  %t13 = sub i128 %t12, 1
  %t14 = shl i128 %t13, 112
  %t15 = shl i128 1, 112
  %t16 = sub i128 %t14, %t15
  %t17 = icmp sge i32 %t8, 0
  br i1 %t17, label %b3, label %b4
b3:
  %t18 = zext i32 %t8 to i128
  %t19 = lshr i128 %t15, %t18
  %t20 = lshr i128 %t19, 1
  %t21 = sub i128 %t19, 1
  %t22 = and i128 %t1, %t21
  br label %b5
b4:
  br label %b5
b5:
  %v2 = phi i128 [%t19, %b3], [%t14, %b4]
  %v3 = phi i128 [%t20, %b3], [%t16, %b4]
  %v4 = phi i128 [%t22, %b3], [%t5, %b4]
  %t23 = sub i128 %t1, %v4
  %t24 = icmp uge i128 %v4, %v3
  br i1 %t24, label %b6, label %b7
b6:
  %t25 = add i128 %t23, %v2
  br label %b8
b7:
  br label %b8
b8:
  %v5 = phi i128 [%t25, %b6], [%t23, %b7]
  %t26 = bitcast i128 %v5 to fp128
  ret fp128 %t26
}

define internal float @round_f32(float %v0) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = and i32 %t1, 2147483647
  %t3 = lshr i32 %t2, 23
  %t4 = sub i32 %t3, 127
  %t5 = icmp sge i32 %t4, 23
  br i1 %t5, label %b1, label %b2
b1:
  %v1 = call float @unchanged_f32(float %v0)
  ret float %v1
b2:
  %t6 = icmp sge i32 %t4, 0
  br i1 %t6, label %b3, label %b4
b3:
  %t7 = lshr i32 8388608, %t4
  %t8 = lshr i32 %t7, 1
  %t9 = sub i32 %t7, 1
  %t10 = and i32 %t1, %t9
  br label %b5
b4:
  br label %b5
b5:
  %v2 = phi i32 [%t7, %b3], [1065353216, %b4]
  %v3 = phi i32 [%t8, %b3], [1056964608, %b4]
  %v4 = phi i32 [%t10, %b3], [%t2, %b4]
  %t11 = sub i32 %t1, %v4
  %t12 = icmp uge i32 %v4, %v3
  br i1 %t12, label %b6, label %b7
b6:
  %t13 = add i32 %t11, %v2
  br label %b8
b7:
  br label %b8
b8:
  %v5 = phi i32 [%t13, %b6], [%t11, %b7]
  %t14 = bitcast i32 %v5 to float
  ret float %t14
}

define internal double @round_f64(double %v0) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = and i64 %t1, 9223372036854775807
  %t3 = lshr i64 %t2, 52
  %t4 = trunc i64 %t3 to i32
  %t5 = sub i32 %t4, 1023
  %t6 = icmp sge i32 %t5, 52
  br i1 %t6, label %b1, label %b2
b1:
  %v1 = call double @unchanged_f64(double %v0)
  ret double %v1
b2:
  %t7 = icmp sge i32 %t5, 0
  br i1 %t7, label %b3, label %b4
b3:
  %t8 = zext i32 %t5 to i64
  %t9 = lshr i64 4503599627370496, %t8
  %t10 = lshr i64 %t9, 1
  %t11 = sub i64 %t9, 1
  %t12 = and i64 %t1, %t11
  br label %b5
b4:
  br label %b5
b5:
  %v2 = phi i64 [%t9, %b3], [4607182418800017408, %b4]
  %v3 = phi i64 [%t10, %b3], [4602678819172646912, %b4]
  %v4 = phi i64 [%t12, %b3], [%t2, %b4]
  %t13 = sub i64 %t1, %v4
  %t14 = icmp uge i64 %v4, %v3
  br i1 %t14, label %b6, label %b7
b6:
  %t15 = add i64 %t13, %v2
  br label %b8
b7:
  br label %b8
b8:
  %v5 = phi i64 [%t15, %b6], [%t13, %b7]
  %t16 = bitcast i64 %v5 to double
  ret double %t16
}

define double @roundeven(double %v0) nounwind {
b0:
  %v1 = call double @roundeven_f64(double %v0)
  ret double %v1
}

define internal fp128 @roundeven_f128(fp128 %v0) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = sub i128 128, 1
  %t3 = shl i128 1, %t2
  %t4 = xor i128 %t3, -1
  %t5 = and i128 %t1, %t4
  %t6 = lshr i128 %t5, 112
  %t7 = trunc i128 %t6 to i32
  %t8 = sub i32 %t7, 16383
  %t9 = icmp sge i32 %t8, 112
  br i1 %t9, label %b1, label %b2
b1:
  %v1 = call fp128 @unchanged_f128(fp128 %v0)
  ret fp128 %v1
b2:
  %t10 = sub i128 %t2, 112
  %t11 = sub i128 %t10, 1
  %t12 = shl i128 1, %t11
  %t13 = sub i128 %t12, 1
  %t14 = shl i128 %t13, 112
  %t15 = shl i128 1, 112
  %t16 = sub i128 %t14, %t15
  %t17 = icmp sge i32 %t8, 0
  br i1 %t17, label %b3, label %b4
b3:
  %t18 = zext i32 %t8 to i128
  %t19 = lshr i128 %t15, %t18
  %t20 = lshr i128 %t19, 1
  %t21 = sub i128 %t19, 1
  %t22 = and i128 %t1, %t21
  br label %b5
b4:
  br label %b5
b5:
  %v2 = phi i128 [%t19, %b3], [%t14, %b4]
  %v3 = phi i128 [%t20, %b3], [%t16, %b4]
  %v4 = phi i128 [%t22, %b3], [%t5, %b4]
  %t23 = sub i128 %t1, %v4
  %t24 = and i128 %t23, %v2
  %t25 = icmp ne i128 %t24, 0
  %t26 = zext i1 %t25 to i128
  %t27 = add i128 %v4, %t26
  %t28 = icmp ult i128 %v3, %t27
  br i1 %t28, label %b6, label %b7
b6:
  %t29 = add i128 %t23, %v2
  br label %b8
b7:
  br label %b8
b8:
  %v5 = phi i128 [%t29, %b6], [%t23, %b7]
  %t30 = bitcast i128 %v5 to fp128
  ret fp128 %t30
}

define internal float @roundeven_f32(float %v0) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = and i32 %t1, 2147483647
  %t3 = lshr i32 %t2, 23
  %t4 = sub i32 %t3, 127
  %t5 = icmp sge i32 %t4, 23
  br i1 %t5, label %b1, label %b2
b1:
  %v1 = call float @unchanged_f32(float %v0)
  ret float %v1
b2:
  %t6 = icmp sge i32 %t4, 0
  br i1 %t6, label %b3, label %b4
b3:
  %t7 = lshr i32 8388608, %t4
  %t8 = lshr i32 %t7, 1
  %t9 = sub i32 %t7, 1
  %t10 = and i32 %t1, %t9
  br label %b5
b4:
  br label %b5
b5:
  %v2 = phi i32 [%t7, %b3], [1065353216, %b4]
  %v3 = phi i32 [%t8, %b3], [1056964608, %b4]
  %v4 = phi i32 [%t10, %b3], [%t2, %b4]
  %t11 = sub i32 %t1, %v4
  %t12 = and i32 %t11, %v2
  %t13 = icmp ne i32 %t12, 0
  %t14 = zext i1 %t13 to i32
  %t15 = add i32 %v4, %t14
  %t16 = icmp ult i32 %v3, %t15
  br i1 %t16, label %b6, label %b7
b6:
  %t17 = add i32 %t11, %v2
  br label %b8
b7:
  br label %b8
b8:
  %v5 = phi i32 [%t17, %b6], [%t11, %b7]
  %t18 = bitcast i32 %v5 to float
  ret float %t18
}

define internal double @roundeven_f64(double %v0) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = and i64 %t1, 9223372036854775807
  %t3 = lshr i64 %t2, 52
  %t4 = trunc i64 %t3 to i32
  %t5 = sub i32 %t4, 1023
  %t6 = icmp sge i32 %t5, 52
  br i1 %t6, label %b1, label %b2
b1:
  %v1 = call double @unchanged_f64(double %v0)
  ret double %v1
b2:
  %t7 = icmp sge i32 %t5, 0
  br i1 %t7, label %b3, label %b4
b3:
  %t8 = zext i32 %t5 to i64
  %t9 = lshr i64 4503599627370496, %t8
  %t10 = lshr i64 %t9, 1
  %t11 = sub i64 %t9, 1
  %t12 = and i64 %t1, %t11
  br label %b5
b4:
  br label %b5
b5:
  %v2 = phi i64 [%t9, %b3], [4607182418800017408, %b4]
  %v3 = phi i64 [%t10, %b3], [4602678819172646912, %b4]
  %v4 = phi i64 [%t12, %b3], [%t2, %b4]
  %t13 = sub i64 %t1, %v4
  %t14 = and i64 %t13, %v2
  %t15 = icmp ne i64 %t14, 0
  %t16 = zext i1 %t15 to i64
  %t17 = add i64 %v4, %t16
  %t18 = icmp ult i64 %v3, %t17
  br i1 %t18, label %b6, label %b7
b6:
  %t19 = add i64 %t13, %v2
  br label %b8
b7:
  br label %b8
b8:
  %v5 = phi i64 [%t19, %b6], [%t13, %b7]
  %t20 = bitcast i64 %v5 to double
  ret double %t20
}

define float @roundevenf(float %v0) nounwind {
b0:
  %v1 = call float @roundeven_f32(float %v0)
  ret float %v1
}

define fp128 @roundevenl(fp128 %v0) nounwind {
b0:
  %v1 = call fp128 @roundeven_f128(fp128 %v0)
  ret fp128 %v1
}

define float @roundf(float %v0) nounwind {
b0:
  %v1 = call float @round_f32(float %v0)
  ret float %v1
}

define fp128 @roundl(fp128 %v0) nounwind {
b0:
  %v1 = call fp128 @round_f128(fp128 %v0)
  ret fp128 %v1
}

define internal i128 @shift_sticky_i128(i128 %v0, i32 signext %v1) nounwind {
b0:
  %t1 = icmp sge i32 %v1, 128
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = icmp ne i128 %v0, 0
  %t3 = zext i1 %t2 to i128
  ret i128 %t3
b2:
  %t4 = zext i32 %v1 to i128
  %t5 = lshr i128 %v0, %t4
  %t6 = shl i128 %t5, %t4
  %t7 = xor i128 %v0, %t6
  %t8 = icmp ne i128 %t7, 0
  %t9 = zext i1 %t8 to i128
  %t10 = or i128 %t5, %t9
  ret i128 %t10
}

define internal i256 @shift_sticky_i256(i256 %v0, i32 signext %v1) nounwind {
b0:
  %t1 = icmp sge i32 %v1, 256
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = icmp ne i256 %v0, 0
  %t3 = zext i1 %t2 to i256
  ret i256 %t3
b2:
  %t4 = zext i32 %v1 to i256
  %t5 = lshr i256 %v0, %t4
  %t6 = shl i256 %t5, %t4
  %t7 = xor i256 %v0, %t6
  %t8 = icmp ne i256 %t7, 0
  %t9 = zext i1 %t8 to i256
  %t10 = or i256 %t5, %t9
  ret i256 %t10
}

define internal signext i32 @shift_sticky_i32(i32 signext %v0, i32 signext %v1) nounwind {
b0:
  %t1 = icmp sge i32 %v1, 32
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = icmp ne i32 %v0, 0
  %t3 = zext i1 %t2 to i32
  ret i32 %t3
b2:
  %t4 = lshr i32 %v0, %v1
  %t5 = shl i32 %t4, %v1
  %t6 = xor i32 %v0, %t5
  %t7 = icmp ne i32 %t6, 0
  %t8 = zext i1 %t7 to i32
  %t9 = or i32 %t4, %t8
  ret i32 %t9
}

define internal i64 @shift_sticky_i64(i64 %v0, i32 signext %v1) nounwind {
b0:
  %t1 = icmp sge i32 %v1, 64
  br i1 %t1, label %b1, label %b2
b1:
  %t2 = icmp ne i64 %v0, 0
  %t3 = zext i1 %t2 to i64
  ret i64 %t3
b2:
  %t4 = zext i32 %v1 to i64
  %t5 = lshr i64 %v0, %t4
  %t6 = shl i64 %t5, %t4
  %t7 = xor i64 %v0, %t6
  %t8 = icmp ne i64 %t7, 0
  %t9 = zext i1 %t8 to i64
  %t10 = or i64 %t5, %t9
  ret i64 %t10
}

define internal i128 @significand_f128(i128 %v0) nounwind {
b0:
  %t1 = sub i128 128, 1
  %t2 = shl i128 1, %t1
  %t3 = xor i128 %t2, -1
  %t4 = and i128 %v0, %t3
  %t5 = shl i128 1, 112
  %t6 = icmp ult i128 %t4, %t5
  br i1 %t6, label %b1, label %b2
b1:
  %t7 = sub i128 %t5, 1
  %t8 = and i128 %v0, %t7
  %v1 = call signext i32 @leading_zeros_i128(i128 %t8)
  %t9 = sub i32 %v1, 1
  %t10 = zext i32 %t9 to i128
  %t11 = shl i128 %t8, %t10
  ret i128 %t11
b2:
  %t12 = sub i128 %t5, 1
  %t13 = and i128 %v0, %t12
  %t14 = or i128 %t5, %t13
  %t15 = sub i128 %t1, 112
  %t16 = sub i128 %t15, 1
  %t17 = shl i128 %t14, %t16
  ret i128 %t17
}

define internal signext i32 @significand_f32(i32 signext %v0) nounwind {
b0:
  %t1 = and i32 %v0, 2147483647
  %t2 = icmp ult i32 %t1, 8388608
  br i1 %t2, label %b1, label %b2
b1:
  %t3 = and i32 %v0, 8388607
  %v1 = call signext i32 @leading_zeros_i32(i32 signext %t3)
  %t4 = sub i32 %v1, 1
  %t5 = shl i32 %t3, %t4
  ret i32 %t5
b2:
  %t6 = and i32 %v0, 8388607
  %t7 = or i32 8388608, %t6
  %t8 = shl i32 %t7, 7
  ret i32 %t8
}

define internal i64 @significand_f64(i64 %v0) nounwind {
b0:
  %t1 = and i64 %v0, 9223372036854775807
  %t2 = icmp ult i64 %t1, 4503599627370496
  br i1 %t2, label %b1, label %b2
b1:
  %t3 = and i64 %v0, 4503599627370495
  %v1 = call signext i32 @leading_zeros_i64(i64 %t3)
  %t4 = sub i32 %v1, 1
  %t5 = zext i32 %t4 to i64
  %t6 = shl i64 %t3, %t5
  ret i64 %t6
b2:
  %t7 = and i64 %v0, 4503599627370495
  %t8 = or i64 4503599627370496, %t7
  %t9 = shl i64 %t8, 10
  ret i64 %t9
}

define double @sqrt(double %v0) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = and i64 %t1, 9223372036854775807
  %t3 = icmp ult i64 9218868437227405312, %t2
  br i1 %t3, label %b1, label %b2
b1:
  %t4 = or i64 %t1, 2251799813685248
  %t5 = bitcast i64 %t4 to double
  ret double %t5
b2:
  %t6 = icmp eq i64 %t2, 0
  %t7 = icmp eq i64 %t1, 9218868437227405312
  %t8 = or i1 %t6, %t7
  br i1 %t8, label %b3, label %b4
b3:
  ret double %v0
b4:
  %t9 = icmp slt i64 %t1, 0
  br i1 %t9, label %b5, label %b6
b5:
  %t10 = bitcast i64 9221120237041090560 to double
  ret double %t10
b6:
  %v1 = call signext i32 @exponent_f64(i64 %t1)
  %t11 = add i32 %v1, 62
  %v2 = call i64 @significand_f64(i64 %t1)
  %t12 = and i32 %t11, 1
  %t13 = icmp eq i32 %t12, 0
  br i1 %t13, label %b7, label %b8
b7:
  %t14 = lshr i64 %v2, 1
  br label %b9
b8:
  br label %b9
b9:
  %v3 = phi i64 [%t14, %b7], [%v2, %b8]
  br label %b10
b10:
  %v4 = phi i64 [%v3, %b9], [%t27, %b15]
  %v5 = phi i64 [0, %b9], [%v8, %b15]
  %v6 = phi i64 [2305843009213693952, %b9], [%t28, %b15]
  %t15 = icmp ne i64 %v6, 0
  br i1 %t15, label %b11, label %b12
b11:
  %t16 = shl i64 %v5, 1
  %t17 = or i64 %t16, %v6
  %t18 = icmp uge i64 %v4, %t17
  br i1 %t18, label %b13, label %b14
b12:
  %t19 = shl i64 %v5, 1
  %t20 = icmp ne i64 %v4, 0
  %t21 = zext i1 %t20 to i64
  %t22 = or i64 %t19, %t21
  %t23 = ashr i32 %t11, 1
  %t24 = sub i32 %t23, 62
  %v9 = call double @nearest_f64_i64(i1 false, i64 %t22, i32 signext %t24)
  ret double %v9
b13:
  %t25 = sub i64 %v4, %t17
  %t26 = or i64 %v5, %v6
  br label %b15
b14:
  br label %b15
b15:
  %v7 = phi i64 [%t25, %b13], [%v4, %b14]
  %v8 = phi i64 [%t26, %b13], [%v5, %b14]
  %t27 = shl i64 %v7, 1
  %t28 = lshr i64 %v6, 1
  br label %b10
}

define float @sqrtf(float %v0) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = and i32 %t1, 2147483647
  %t3 = icmp ult i32 2139095040, %t2
  br i1 %t3, label %b1, label %b2
b1:
  %t4 = or i32 %t1, 4194304
  %t5 = bitcast i32 %t4 to float
  ret float %t5
b2:
  %t6 = icmp eq i32 %t2, 0
  %t7 = icmp eq i32 %t1, 2139095040
  %t8 = or i1 %t6, %t7
  br i1 %t8, label %b3, label %b4
b3:
  ret float %v0
b4:
  %t9 = icmp slt i32 %t1, 0
  br i1 %t9, label %b5, label %b6
b5:
  %t10 = bitcast i32 2143289344 to float
  ret float %t10
b6:
  %v1 = call signext i32 @exponent_f32(i32 signext %t1)
  %t11 = add i32 %v1, 30
  %v2 = call signext i32 @significand_f32(i32 signext %t1)
  %t12 = and i32 %t11, 1
  %t13 = icmp eq i32 %t12, 0
  br i1 %t13, label %b7, label %b8
b7:
  %t14 = lshr i32 %v2, 1
  br label %b9
b8:
  br label %b9
b9:
  %v3 = phi i32 [%t14, %b7], [%v2, %b8]
  br label %b10
b10:
  %v4 = phi i32 [%v3, %b9], [%t27, %b15]
  %v5 = phi i32 [0, %b9], [%v8, %b15]
  %v6 = phi i32 [536870912, %b9], [%t28, %b15]
  %t15 = icmp ne i32 %v6, 0
  br i1 %t15, label %b11, label %b12
b11:
  %t16 = shl i32 %v5, 1
  %t17 = or i32 %t16, %v6
  %t18 = icmp uge i32 %v4, %t17
  br i1 %t18, label %b13, label %b14
b12:
  %t19 = shl i32 %v5, 1
  %t20 = icmp ne i32 %v4, 0
  %t21 = zext i1 %t20 to i32
  %t22 = or i32 %t19, %t21
  %t23 = ashr i32 %t11, 1
  %t24 = sub i32 %t23, 30
  %v9 = call float @nearest_f32_i32(i1 false, i32 signext %t22, i32 signext %t24)
  ret float %v9
b13:
  %t25 = sub i32 %v4, %t17
  %t26 = or i32 %v5, %v6
  br label %b15
b14:
  br label %b15
b15:
  %v7 = phi i32 [%t25, %b13], [%v4, %b14]
  %v8 = phi i32 [%t26, %b13], [%v5, %b14]
  %t27 = shl i32 %v7, 1
  %t28 = lshr i32 %v6, 1
  br label %b10
}

define fp128 @sqrtl(fp128 %v0) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = sub i128 128, 1
  %t3 = shl i128 1, %t2
  %t4 = shl i128 1, 112
  %t5 = sub i128 %t3, %t4
  %t6 = xor i128 %t3, -1
  %t7 = and i128 %t1, %t6
  %t8 = icmp ult i128 %t5, %t7
  br i1 %t8, label %b1, label %b2
b1:
  %t9 = sub i128 112, 1
  %t10 = shl i128 1, %t9
  %t11 = or i128 %t1, %t10
  %t12 = bitcast i128 %t11 to fp128
  ret fp128 %t12
b2:
  %t13 = icmp eq i128 %t7, 0
  %t14 = icmp eq i128 %t1, %t5
  %t15 = or i1 %t13, %t14
  br i1 %t15, label %b3, label %b4
b3:
  ret fp128 %v0
b4:
  %t16 = icmp slt i128 %t1, 0
  br i1 %t16, label %b5, label %b6
b5:
  %t17 = sub i128 112, 1
  %t18 = shl i128 1, %t17
  %t19 = or i128 %t5, %t18
  %t20 = bitcast i128 %t19 to fp128
  ret fp128 %t20
b6:
  %v1 = call signext i32 @exponent_f128(i128 %t1)
  %t21 = add i32 %v1, 126
  %v2 = call i128 @significand_f128(i128 %t1)
  %t22 = and i32 %t21, 1
  %t23 = icmp eq i32 %t22, 0
  br i1 %t23, label %b7, label %b8
b7:
  %t24 = lshr i128 %v2, 1
  br label %b9
b8:
  br label %b9
b9:
  %v3 = phi i128 [%t24, %b7], [%v2, %b8]
  %t25 = sub i128 128, 3
  %t26 = shl i128 1, %t25
  br label %b10
b10:
  %v4 = phi i128 [%v3, %b9], [%t39, %b15]
  %v5 = phi i128 [0, %b9], [%v8, %b15]
  %v6 = phi i128 [%t26, %b9], [%t40, %b15]
  %t27 = icmp ne i128 %v6, 0
  br i1 %t27, label %b11, label %b12
b11:
  %t28 = shl i128 %v5, 1
  %t29 = or i128 %t28, %v6
  %t30 = icmp uge i128 %v4, %t29
  br i1 %t30, label %b13, label %b14
b12:
  %t31 = shl i128 %v5, 1
  %t32 = icmp ne i128 %v4, 0
  %t33 = zext i1 %t32 to i128
  %t34 = or i128 %t31, %t33
  %t35 = ashr i32 %t21, 1
  %t36 = sub i32 %t35, 126
  %v9 = call fp128 @nearest_f128_i128(i1 false, i128 %t34, i32 signext %t36)
  ret fp128 %v9
b13:
  %t37 = sub i128 %v4, %t29
  %t38 = or i128 %v5, %v6
  br label %b15
b14:
  br label %b15
b15:
  %v7 = phi i128 [%t37, %b13], [%v4, %b14]
  %v8 = phi i128 [%t38, %b13], [%v5, %b14]
  %t39 = shl i128 %v7, 1
  %t40 = lshr i128 %v6, 1
  br label %b10
}

define double @trunc(double %v0) nounwind {
b0:
  %v1 = call double @trunc_f64(double %v0)
  ret double %v1
}

define internal fp128 @trunc_f128(fp128 %v0) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = sub i128 128, 1
  %t3 = shl i128 1, %t2
  %t4 = xor i128 %t3, -1
  %t5 = and i128 %t1, %t4
  %t6 = lshr i128 %t5, 112
  %t7 = trunc i128 %t6 to i32
  %t8 = sub i32 %t7, 16383
  %t9 = icmp sge i32 %t8, 112
  br i1 %t9, label %b1, label %b2
b1:
  %v1 = call fp128 @unchanged_f128(fp128 %v0)
  ret fp128 %v1
b2:
  %t10 = sub i128 %t2, 112
  %t11 = sub i128 %t10, 1
  %t12 = shl i128 1, %t11
  %t13 = sub i128 %t12, 1
  %t14 = shl i128 %t13, 112
  %t15 = shl i128 1, 112
  %t16 = sub i128 %t14, %t15
  %t17 = icmp sge i32 %t8, 0
  br i1 %t17, label %b3, label %b4
b3:
  %t18 = zext i32 %t8 to i128
  %t19 = lshr i128 %t15, %t18
  %t20 = lshr i128 %t19, 1
  %t21 = sub i128 %t19, 1
  %t22 = and i128 %t1, %t21
  br label %b5
b4:
  br label %b5
b5:
  %v2 = phi i128 [%t19, %b3], [%t14, %b4]
  %v3 = phi i128 [%t20, %b3], [%t16, %b4]
  %v4 = phi i128 [%t22, %b3], [%t5, %b4]
  %t23 = sub i128 %t1, %v4
  br i1 false, label %b6, label %b7
b6:
  %t24 = add i128 %t23, %v2
  br label %b8
b7:
  br label %b8
b8:
  %v5 = phi i128 [%t24, %b6], [%t23, %b7]
  %t25 = bitcast i128 %v5 to fp128
  ret fp128 %t25
}

define internal float @trunc_f32(float %v0) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = and i32 %t1, 2147483647
  %t3 = lshr i32 %t2, 23
  %t4 = sub i32 %t3, 127
  %t5 = icmp sge i32 %t4, 23
  br i1 %t5, label %b1, label %b2
b1:
  %v1 = call float @unchanged_f32(float %v0)
  ret float %v1
b2:
  %t6 = icmp sge i32 %t4, 0
  br i1 %t6, label %b3, label %b4
b3:
  %t7 = lshr i32 8388608, %t4
  %t8 = lshr i32 %t7, 1
  %t9 = sub i32 %t7, 1
  %t10 = and i32 %t1, %t9
  br label %b5
b4:
  br label %b5
b5:
  %v2 = phi i32 [%t7, %b3], [1065353216, %b4]
  %v3 = phi i32 [%t8, %b3], [1056964608, %b4]
  %v4 = phi i32 [%t10, %b3], [%t2, %b4]
  %t11 = sub i32 %t1, %v4
  br i1 false, label %b6, label %b7
b6:
  %t12 = add i32 %t11, %v2
  br label %b8
b7:
  br label %b8
b8:
  %v5 = phi i32 [%t12, %b6], [%t11, %b7]
  %t13 = bitcast i32 %v5 to float
  ret float %t13
}

define internal double @trunc_f64(double %v0) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = and i64 %t1, 9223372036854775807
  %t3 = lshr i64 %t2, 52
  %t4 = trunc i64 %t3 to i32
  %t5 = sub i32 %t4, 1023
  %t6 = icmp sge i32 %t5, 52
  br i1 %t6, label %b1, label %b2
b1:
  %v1 = call double @unchanged_f64(double %v0)
  ret double %v1
b2:
  %t7 = icmp sge i32 %t5, 0
  br i1 %t7, label %b3, label %b4
b3:
  %t8 = zext i32 %t5 to i64
  %t9 = lshr i64 4503599627370496, %t8
  %t10 = lshr i64 %t9, 1
  %t11 = sub i64 %t9, 1
  %t12 = and i64 %t1, %t11
  br label %b5
b4:
  br label %b5
b5:
  %v2 = phi i64 [%t9, %b3], [4607182418800017408, %b4]
  %v3 = phi i64 [%t10, %b3], [4602678819172646912, %b4]
  %v4 = phi i64 [%t12, %b3], [%t2, %b4]
  %t13 = sub i64 %t1, %v4
  br i1 false, label %b6, label %b7
b6:
  %t14 = add i64 %t13, %v2
  br label %b8
b7:
  br label %b8
b8:
  %v5 = phi i64 [%t14, %b6], [%t13, %b7]
  %t15 = bitcast i64 %v5 to double
  ret double %t15
}

define float @truncf(float %v0) nounwind {
b0:
  %v1 = call float @trunc_f32(float %v0)
  ret float %v1
}

define fp128 @truncl(fp128 %v0) nounwind {
b0:
  %v1 = call fp128 @trunc_f128(fp128 %v0)
  ret fp128 %v1
}

define internal fp128 @unchanged_f128(fp128 %v0) nounwind {
b0:
  %t1 = bitcast fp128 %v0 to i128
  %t2 = sub i128 128, 1
  %t3 = shl i128 1, %t2
  %t4 = shl i128 1, 112
  %t5 = sub i128 %t3, %t4
  %t6 = xor i128 %t3, -1
  %t7 = and i128 %t1, %t6
  %t8 = icmp ult i128 %t5, %t7
  %t9 = sub i128 112, 1
  %t10 = shl i128 1, %t9
  %t11 = or i128 %t1, %t10
  %t12 = select i1 %t8, i128 %t11, i128 %t1
  %t13 = bitcast i128 %t12 to fp128
  ret fp128 %t13
}

define internal float @unchanged_f32(float %v0) nounwind {
b0:
  %t1 = bitcast float %v0 to i32
  %t2 = and i32 %t1, 2147483647
  %t3 = icmp ult i32 2139095040, %t2
  %t4 = or i32 %t1, 4194304
  %t5 = select i1 %t3, i32 %t4, i32 %t1
  %t6 = bitcast i32 %t5 to float
  ret float %t6
}

define internal double @unchanged_f64(double %v0) nounwind {
b0:
  %t1 = bitcast double %v0 to i64
  %t2 = and i64 %t1, 9223372036854775807
  %t3 = icmp ult i64 9218868437227405312, %t2
  %t4 = or i64 %t1, 2251799813685248
  %t5 = select i1 %t3, i64 %t4, i64 %t1
  %t6 = bitcast i64 %t5 to double
  ret double %t6
}

define internal i128 @whole_f128_i128(i128 %v0) nounwind {
b0:
  %t1 = sub i128 128, 1
  %t2 = shl i128 1, %t1
  %t3 = xor i128 %t2, -1
  %t4 = and i128 %v0, %t3
  %t5 = lshr i128 %t4, 112
  %t6 = trunc i128 %t5 to i32
  %t7 = sub i32 %t6, 16383
  %t8 = icmp slt i32 %t7, 0
  br i1 %t8, label %b1, label %b2
b1:
  ret i128 0
b2:
  %t9 = sub i128 %t1, 112
  %t10 = shl i128 %v0, %t9
  %t11 = or i128 %t10, %t2
  %t12 = sub i128 128, 128
  %t13 = shl i128 %t11, %t12
  %t14 = sub i32 127, %t7
  %t15 = zext i32 %t14 to i128
  %t16 = lshr i128 %t13, %t15
  ret i128 %t16
}

define internal signext i32 @whole_f128_i32(i128 %v0) nounwind {
b0:
  %t1 = sub i128 128, 1
  %t2 = shl i128 1, %t1
  %t3 = xor i128 %t2, -1
  %t4 = and i128 %v0, %t3
  %t5 = lshr i128 %t4, 112
  %t6 = trunc i128 %t5 to i32
  %t7 = sub i32 %t6, 16383
  %t8 = icmp slt i32 %t7, 0
  br i1 %t8, label %b1, label %b2
b1:
  ret i32 0
b2:
  %t9 = sub i128 %t1, 112
  %t10 = shl i128 %v0, %t9
  %t11 = or i128 %t10, %t2
  %t12 = sub i128 128, 32
  %t13 = lshr i128 %t11, %t12
  %t14 = trunc i128 %t13 to i32
  %t15 = sub i32 31, %t7
  %t16 = lshr i32 %t14, %t15
  ret i32 %t16
}

define internal i64 @whole_f128_i64(i128 %v0) nounwind {
b0:
  %t1 = sub i128 128, 1
  %t2 = shl i128 1, %t1
  %t3 = xor i128 %t2, -1
  %t4 = and i128 %v0, %t3
  %t5 = lshr i128 %t4, 112
  %t6 = trunc i128 %t5 to i32
  %t7 = sub i32 %t6, 16383
  %t8 = icmp slt i32 %t7, 0
  br i1 %t8, label %b1, label %b2
b1:
  ret i64 0
b2:
  %t9 = sub i128 %t1, 112
  %t10 = shl i128 %v0, %t9
  %t11 = or i128 %t10, %t2
  %t12 = sub i128 128, 64
  %t13 = lshr i128 %t11, %t12
  %t14 = trunc i128 %t13 to i64
  %t15 = sub i32 63, %t7
  %t16 = zext i32 %t15 to i64
  %t17 = lshr i64 %t14, %t16
  ret i64 %t17
}

define internal i128 @whole_f32_i128(i32 signext %v0) nounwind {
b0:
  %t1 = and i32 %v0, 2147483647
  %t2 = lshr i32 %t1, 23
  %t3 = sub i32 %t2, 127
  %t4 = icmp slt i32 %t3, 0
  br i1 %t4, label %b1, label %b2
b1:
  ret i128 0
b2:
  %t5 = shl i32 %v0, 8
  %t6 = or i32 %t5, -2147483648
  %t7 = zext i32 %t6 to i128
  %t8 = sub i128 128, 32
  %t9 = shl i128 %t7, %t8
  %t10 = sub i32 127, %t3
  %t11 = zext i32 %t10 to i128
  %t12 = lshr i128 %t9, %t11
  ret i128 %t12
}

define internal signext i32 @whole_f32_i32(i32 signext %v0) nounwind {
b0:
  %t1 = and i32 %v0, 2147483647
  %t2 = lshr i32 %t1, 23
  %t3 = sub i32 %t2, 127
  %t4 = icmp slt i32 %t3, 0
  br i1 %t4, label %b1, label %b2
b1:
  ret i32 0
b2:
  %t5 = shl i32 %v0, 8
  %t6 = or i32 %t5, -2147483648
  %t7 = shl i32 %t6, 0
  %t8 = sub i32 31, %t3
  %t9 = lshr i32 %t7, %t8
  ret i32 %t9
}

define internal i64 @whole_f32_i64(i32 signext %v0) nounwind {
b0:
  %t1 = and i32 %v0, 2147483647
  %t2 = lshr i32 %t1, 23
  %t3 = sub i32 %t2, 127
  %t4 = icmp slt i32 %t3, 0
  br i1 %t4, label %b1, label %b2
b1:
  ret i64 0
b2:
  %t5 = shl i32 %v0, 8
  %t6 = or i32 %t5, -2147483648
  %t7 = zext i32 %t6 to i64
  %t8 = shl i64 %t7, 32
  %t9 = sub i32 63, %t3
  %t10 = zext i32 %t9 to i64
  %t11 = lshr i64 %t8, %t10
  ret i64 %t11
}

define internal i128 @whole_f64_i128(i64 %v0) nounwind {
b0:
  %t1 = and i64 %v0, 9223372036854775807
  %t2 = lshr i64 %t1, 52
  %t3 = trunc i64 %t2 to i32
  %t4 = sub i32 %t3, 1023
  %t5 = icmp slt i32 %t4, 0
  br i1 %t5, label %b1, label %b2
b1:
  ret i128 0
b2:
  %t6 = shl i64 %v0, 11
  %t7 = or i64 %t6, -9223372036854775808
  %t8 = zext i64 %t7 to i128
  %t9 = sub i128 128, 64
  %t10 = shl i128 %t8, %t9
  %t11 = sub i32 127, %t4
  %t12 = zext i32 %t11 to i128
  %t13 = lshr i128 %t10, %t12
  ret i128 %t13
}

define internal signext i32 @whole_f64_i32(i64 %v0) nounwind {
b0:
  %t1 = and i64 %v0, 9223372036854775807
  %t2 = lshr i64 %t1, 52
  %t3 = trunc i64 %t2 to i32
  %t4 = sub i32 %t3, 1023
  %t5 = icmp slt i32 %t4, 0
  br i1 %t5, label %b1, label %b2
b1:
  ret i32 0
b2:
  %t6 = shl i64 %v0, 11
  %t7 = or i64 %t6, -9223372036854775808
  %t8 = lshr i64 %t7, 32
  %t9 = trunc i64 %t8 to i32
  %t10 = sub i32 31, %t4
  %t11 = lshr i32 %t9, %t10
  ret i32 %t11
}

define internal i64 @whole_f64_i64(i64 %v0) nounwind {
b0:
  %t1 = and i64 %v0, 9223372036854775807
  %t2 = lshr i64 %t1, 52
  %t3 = trunc i64 %t2 to i32
  %t4 = sub i32 %t3, 1023
  %t5 = icmp slt i32 %t4, 0
  br i1 %t5, label %b1, label %b2
b1:
  ret i64 0
b2:
  %t6 = shl i64 %v0, 11
  %t7 = or i64 %t6, -9223372036854775808
  %t8 = shl i64 %t7, 0
  %t9 = sub i32 63, %t4
  %t10 = zext i32 %t9 to i64
  %t11 = lshr i64 %t8, %t10
  ret i64 %t11
}
